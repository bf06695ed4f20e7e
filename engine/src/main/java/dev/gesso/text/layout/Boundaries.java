package dev.gesso.text.layout;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the graphemes and words of a string without laying it out. A grapheme is what a reader takes for one character, such as a
 * letter with its accents or a flag. Indices count UTF-16 characters. One thread at a time uses an instance.
 */
public final class Boundaries {
    private @Nullable BreakIterator graphemes;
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
        BreakIterator words = wordsOf(text);
        words.following(Objects.checkIndex(index, text.length()));
        return words.previous();
    }

    /** Returns the end of what {@link #wordStart} finds. */
    public int wordEnd(String text, int index) {
        return wordsOf(text).following(Objects.checkIndex(index, text.length()));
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

    private static BreakIterator wordsOf(String text) {
        BreakIterator words = BreakIterator.getWordInstance(ULocale.ROOT);
        words.setText(text);
        return words;
    }
}
