package dev.gesso.control;

import dev.gesso.text.layout.Boundaries;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a field's text may hold.
 *
 * @param characterLimit in graphemes, or 0 for none
 */
record InputRules(LineType lineType, ContentType contentType, CharacterValidator validator, int characterLimit) {
    static final InputRules DEFAULT =
            new InputRules(LineType.SINGLE_LINE, ContentType.STANDARD, CharacterValidator.ANY, 0);

    /** A line that mixes directions is laid out whole for each key. */
    static final int MAX_LINE_LENGTH = 16_384;

    static final int MAX_LENGTH = 1_000_000;

    /** An insertion can join the graphemes at both its ends, and so add this many fewer than it has. */
    private static final int JOINS = 2;

    /** What may be inserted, and why that is not all that was offered. */
    record Verdict(String accepted, @Nullable Refusal refusal) {}

    InputRules {
        Objects.requireNonNull(lineType, "lineType");
        Objects.requireNonNull(contentType, "contentType");
        Objects.requireNonNull(validator, "validator");
        if (characterLimit < 0) {
            throw new IllegalArgumentException("A character limit must be 0 or more, not " + characterLimit);
        }
    }

    boolean isMultiLine() {
        return lineType != LineType.SINGLE_LINE && !contentType.isSecret();
    }

    int maxLength() {
        return isMultiLine() ? MAX_LENGTH : MAX_LINE_LENGTH;
    }

    /** Judges an input that is to go between two parts of a text. */
    Verdict judge(String before, String input, String after, Boundaries boundaries) {
        String offered = clean(input);
        boolean validates = contentType != ContentType.STANDARD || validator != CharacterValidator.ANY;
        Verdict valid = validates ? validate(before, offered, after, boundaries) : new Verdict(offered, null);
        String accepted = withinLimit(before, valid.accepted, after, boundaries);
        if (valid.refusal == Refusal.TOO_LONG
                || (long) before.length() + accepted.length() + after.length() > maxLength()) {
            return new Verdict("", Refusal.TOO_LONG);
        }
        return accepted.length() < valid.accepted.length() ? new Verdict(accepted, Refusal.CHARACTER_LIMIT) : valid;
    }

    /**
     * Makes any string fit to show. Each kind of line break becomes LF. In a single line, breaks and tabs become spaces, except
     * for breaks at either end, which come of copying whole lines. Other controls go, and half a surrogate pair becomes U+FFFD.
     */
    String clean(String input) {
        StringBuilder clean = new StringBuilder(input.length());
        input.replace("\r\n", "\n").codePoints().forEach(c -> {
            if ((c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029) {
                clean.append('\n');
            } else if (c == '\t' || !(Character.isISOControl(c) || c == 0xFEFF)) {
                clean.appendCodePoint(Character.getType(c) == Character.SURROGATE ? 0xFFFD : c);
            }
        });
        if (isMultiLine()) {
            return clean.toString();
        }
        int start = 0;
        int end = clean.length();
        while (start < end && clean.charAt(end - 1) == '\n') {
            end--;
        }
        while (start < end && clean.charAt(start) == '\n') {
            start++;
        }
        return clean.substring(start, end).replace('\n', ' ').replace('\t', ' ');
    }

    private Verdict validate(String before, String offered, String after, Boundaries boundaries) {
        StringBuilder text = new StringBuilder(before);
        Refusal refusal = null;
        int taken = 0;
        for (int start = 0, end; start < offered.length(); start = end) {
            // Stopping here keeps a huge paste from being validated to its end for nothing.
            if (characterLimit > 0 && taken - JOINS > characterLimit) {
                refusal = Refusal.CHARACTER_LIMIT;
                break;
            }
            if (start >= maxLength()) {
                return new Verdict("", Refusal.TOO_LONG);
            }
            end = boundaries.next(offered, start);
            String character = offered.substring(start, end);
            String result = contentType.validate(text, character, after);
            result = result.isEmpty() ? result : validator.validate(text, result, after);
            if (result.isEmpty()) {
                refusal = Refusal.INVALID;
            } else {
                text.append(result.equals(character) ? result : clean(result));
                taken++;
            }
        }
        return new Verdict(text.substring(before.length()), refusal);
    }

    /** Counts the text as it would be, since a skin tone or an accent that is typed on its own adds no grapheme. */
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
