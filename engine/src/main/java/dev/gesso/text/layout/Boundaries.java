package dev.gesso.text.layout;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.gesso.text.internal.unicode.SimpleCharacters;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the graphemes and words of a string without laying it out. A grapheme is what a reader takes for one character, such as a
 * letter with its accents or a flag. Indices count UTF-16 characters. One thread at a time uses an instance.
 */
public final class Boundaries {
    /** How many characters beyond a word's boundary are taken into account, at least. */
    private static final int WORD_CONTEXT = 256;

    private static final int LAST_CYRILLIC = 0x052F;

    private @Nullable BreakIterator graphemes;
    private @Nullable BreakIterator words;
    private @Nullable String iterated;

    /** Makes a finder. It remembers the last string, so a walk along one takes linear time. */
    public Boundaries() {}

    /** Returns the end of the grapheme at an index, or the length at the end. */
    public int next(String text, int index) {
        if (Objects.checkIndex(index, text.length() + 1) == text.length()) {
            return index;
        }
        return isPlainBoundary(text, index + 1) ? index + 1 : graphemesOf(text).following(index);
    }

    /** Returns the last boundary between graphemes that is before an index, or 0 at the start. */
    public int previous(String text, int index) {
        return Objects.checkIndex(index, text.length() + 1) == 0 ? 0 : floor(text, index - 1);
    }

    /** Returns an index if it is between graphemes, and otherwise the start of the one that it is in. */
    public int floor(String text, int index) {
        if (isPlainBoundary(text, Objects.checkIndex(index, text.length() + 1))) {
            return index;
        }
        BreakIterator iterator = graphemesOf(text);
        iterator.following(index);
        return iterator.previous();
    }

    /** Returns an index if it is between graphemes, and otherwise the end of the one that it is in. */
    public int ceiling(String text, int index) {
        return floor(text, index) == index ? index : next(text, index);
    }

    /** Returns how many graphemes start before an index. */
    public int count(String text, int end) {
        int count = 0;
        for (int i = 0; i < end; i = next(text, i)) {
            count++;
        }
        return count;
    }

    /** Returns the end of the first so many graphemes, or the length if there are fewer. */
    public int skip(String text, int count) {
        int index = 0;
        for (int i = 0; i < count && index < text.length(); i++) {
            index = next(text, index);
        }
        return index;
    }

    /** Returns the start of the word, or of the gap or sign between words, that a character is in. */
    public int wordStart(String text, int index) {
        return seek(text, Objects.checkIndex(index, text.length()) + 1, false, boundary -> true);
    }

    /** Returns the end of what {@link #wordStart} finds. */
    public int wordEnd(String text, int index) {
        return seek(text, Objects.checkIndex(index, text.length()), true, boundary -> true);
    }

    /**
     * Returns whether a word starts at an index that is inside a text. Words are Unicode's, and keep the signs and spaces that
     * follow them. One also starts at an emoji, at a letter after a period, and at any sign after a space.
     */
    public boolean startsWord(String text, int index) {
        if (Objects.checkIndex(index, text.length() + 1) == 0 || index == text.length()) {
            return false;
        }
        return startsAfterSeparator(text, index) || (mayStartWord(text, index) && wordStart(text, index) == index);
    }

    /** Returns the first index after another at which {@link #startsWord} holds, or else the length. */
    public int nextWord(String text, int index) {
        return jump(text, index, true);
    }

    /** Returns the last index before another at which {@link #startsWord} holds, or else 0. */
    public int previousWord(String text, int index) {
        return jump(text, index, false);
    }

    private int jump(String text, int from, boolean forwards) {
        Objects.checkIndex(from, text.length() + 1);
        int step = forwards ? 1 : -1;
        // The first place where a word could start mostly follows a space, and then ICU need not be asked.
        int index = from + step;
        while (index > 0 && index < text.length() && !startsAfterSeparator(text, index) && !mayStartWord(text, index)) {
            index += step;
        }
        if (index <= 0 || index >= text.length()) {
            return forwards ? text.length() : 0;
        }
        if (startsAfterSeparator(text, index)) {
            return index;
        }
        int found = seek(text, index - step, forwards, at -> startsAfterSeparator(text, at) || mayStartWord(text, at));
        // Unicode puts no boundary after the period of "example.com".
        while (index != found && !startsAfterSeparator(text, index)) {
            index += step;
        }
        return index;
    }

    /**
     * Returns the nearest of Unicode's word boundaries past an index that passes a test, or else that end of the text. ICU divides
     * all of a run of Han or Thai at once, so it is shown a window, which doubles until the answer is far from its edge.
     */
    private int seek(String text, int index, boolean forwards, IntPredicate test) {
        if (words == null) {
            words = BreakIterator.getWordInstance(ULocale.ROOT);
        }
        for (long reach = WORD_CONTEXT; ; reach *= 2) {
            int start = floor(text, (int) Math.max(0, index - 2 * reach));
            int end = (int) Math.min(text.length(), index + 2 * reach);
            words.setText(text.substring(start, end));
            int found = forwards ? end : start;
            // Always walked forwards: ICU takes quadratic time to step back over a long word.
            for (int at = start + words.next(); at < (forwards ? end : index); at = start + words.next()) {
                if ((!forwards || at > index) && test.test(at)) {
                    found = at;
                    if (forwards) {
                        break;
                    }
                }
            }
            if (Math.abs(found - index) <= reach || found == 0 || found == text.length()) {
                return found;
            }
        }
    }

    private boolean startsAfterSeparator(String text, int index) {
        char before = text.charAt(index - 1);
        int first = text.codePointAt(index);
        boolean separated = Character.isWhitespace(before)
                ? !Character.isWhitespace(first)
                : before == '.' && Character.isLetter(first);
        return separated && floor(text, index) == index;
    }

    /** Returns whether a word starts here, provided that Unicode's rules put a boundary here. */
    private boolean mayStartWord(String text, int index) {
        int first = text.codePointAt(index);
        boolean wordLike =
                Character.isLetterOrDigit(first) || first == '_' || Character.getType(first) == Character.OTHER_SYMBOL;
        return wordLike
                && !(isAlphabetic(text.charAt(index - 1)) && isAlphabetic(first))
                && floor(text, index) == index;
    }

    /** Latin, Greek and Cyrillic letters and digits always join, which spares their typing ICU's load. */
    private static boolean isAlphabetic(int codePoint) {
        return codePoint <= LAST_CYRILLIC && Character.isLetterOrDigit(codePoint);
    }

    /** Spares common text the time that ICU takes to load. */
    private static boolean isPlainBoundary(String text, int index) {
        if (index == 0 || index == text.length()) {
            return true;
        }
        char before = text.charAt(index - 1);
        return before != '\r' && SimpleCharacters.contains(before) && SimpleCharacters.contains(text.charAt(index));
    }

    @SuppressWarnings(
            "ReferenceEquality") // A new text empties ICU's cache, without which a walk over flags is quadratic.
    private BreakIterator graphemesOf(String text) {
        if (graphemes == null) {
            graphemes = BreakIterator.getCharacterInstance(ULocale.ROOT);
        }
        if (text != iterated) {
            graphemes.setText(text);
            iterated = text;
        }
        return graphemes;
    }
}
