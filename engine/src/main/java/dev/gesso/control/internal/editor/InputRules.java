package dev.gesso.control.internal.editor;

import dev.gesso.text.internal.unicode.SimpleCharacters;
import dev.gesso.text.layout.Boundaries;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a field's text may hold.
 *
 * @param enterStartsLine whether Enter starts a line in a multi-line text. If not, it submits
 * @param secret whether the text is masked, as a password is
 * @param filter null if every character is taken
 * @param characterLimit in graphemes, or 0 for none
 */
public record InputRules(
        boolean multiLine,
        boolean enterStartsLine,
        boolean secret,
        @Nullable Filter filter,
        int characterLimit) {
    /** The limit of a single line. It is low because a line that mixes directions is laid out whole for each key. */
    public static final int MAX_LINE_LENGTH = 16_384;

    static final int MAX_LENGTH = 1_000_000;

    /** Inserted text can merge with the grapheme before it and the one after it, and so add this many fewer than it has. */
    private static final int JOINS = 2;

    /** The look-behind tries each run of breaks once, which keeps the search linear. */
    private static final Pattern BREAKS_AT_ENDS = Pattern.compile("\\A\n+|(?<!\n)\n++\\z");

    /** Returns what to insert for one grapheme between two texts: itself, something else, or nothing to refuse it. */
    public interface Filter {
        String apply(CharSequence before, String character, CharSequence after);
    }

    /** The rule that kept some input out. */
    public enum Violation {
        FILTER,
        CHARACTER_LIMIT,
        MAX_LENGTH
    }

    /** The part of an input that may be inserted, and the rule that kept the rest out, if any. */
    record Verdict(String accepted, @Nullable Violation violation) {}

    public InputRules {
        assert !(secret && multiLine) : "A mask would hide the line breaks";
        if (characterLimit < 0) {
            throw new IllegalArgumentException("A character limit must be 0 or more, not " + characterLimit);
        }
    }

    public int maxLength() {
        return multiLine ? MAX_LENGTH : MAX_LINE_LENGTH;
    }

    /** Decides how much of an input may go between two parts of a text. */
    Verdict judge(String before, String input, String after, Boundaries boundaries) {
        String offered = clean(input);
        Verdict valid =
                filter == null ? new Verdict(offered, null) : applyFilter(filter, before, offered, after, boundaries);
        String accepted = withinLimit(before, valid.accepted, after, boundaries);
        if (valid.violation == Violation.MAX_LENGTH
                || (long) before.length() + accepted.length() + after.length() > maxLength()) {
            return new Verdict("", Violation.MAX_LENGTH);
        }
        return accepted.length() < valid.accepted.length() ? new Verdict(accepted, Violation.CHARACTER_LIMIT) : valid;
    }

    /**
     * Makes any string fit to show. Each kind of line break becomes LF. In a single line, breaks and tabs become spaces, except
     * for breaks at either end, which come of copying whole lines. Other controls go, and half a surrogate pair becomes U+FFFD.
     */
    String clean(String input) {
        StringBuilder clean = new StringBuilder(input.length());
        input.replace("\r\n", "\n").codePoints().forEach(c -> {
            if (SimpleCharacters.isLineBreak(c)) {
                clean.append('\n');
            } else if (c == '\t' || !(Character.isISOControl(c) || c == 0xFEFF)) {
                clean.appendCodePoint(Character.getType(c) == Character.SURROGATE ? 0xFFFD : c);
            }
        });
        if (multiLine) {
            return clean.toString();
        }
        return BREAKS_AT_ENDS.matcher(clean).replaceAll("").replace('\n', ' ').replace('\t', ' ');
    }

    private Verdict applyFilter(Filter check, String before, String offered, String after, Boundaries boundaries) {
        StringBuilder text = new StringBuilder(before);
        Violation violation = null;
        int taken = 0;
        for (int start = 0, end; start < offered.length(); start = end) {
            // Stopping here keeps a huge paste from being validated to its end for nothing.
            if (characterLimit > 0 && taken - JOINS > characterLimit) {
                violation = Violation.CHARACTER_LIMIT;
                break;
            }
            if (start >= maxLength()) {
                return new Verdict("", Violation.MAX_LENGTH);
            }
            end = boundaries.next(offered, start);
            String character = offered.substring(start, end);
            String result = check.apply(text, character, after);
            if (result.isEmpty()) {
                violation = Violation.FILTER;
            } else {
                text.append(result.equals(character) ? result : clean(result));
                taken++;
            }
        }
        return new Verdict(text.substring(before.length()), violation);
    }

    /** Cuts an input to the character limit. It counts the joined text, since an accent that is typed on its own adds no grapheme. */
    private String withinLimit(String before, String input, String after, Boundaries boundaries) {
        if (characterLimit == 0 || (long) before.length() + input.length() + after.length() <= characterLimit) {
            return input;
        }
        int room = characterLimit - count(before, boundaries) - count(after, boundaries);
        int end = boundaries.skip(input, (int) Math.min(input.length(), (long) room + JOINS));
        while (end > 0 && count(before + input.substring(0, end) + after, boundaries) > characterLimit) {
            end = boundaries.previous(input, end);
        }
        return input.substring(0, end);
    }

    private static int count(String text, Boundaries boundaries) {
        return boundaries.count(text, text.length());
    }
}
