package dev.gesso.text.layout;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Bidi;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.text.CharacterIterator;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Layout's every use of ICU, in one class that is loaded only when a text needs it. */
final class UnicodeRules {
    private static final char TEXT_SELECTOR = 0xFE0E;
    private static final char EMOJI_SELECTOR = 0xFE0F;
    private static final int MAX_PAIRED_BRACKETS = 2048;

    private final CharRange range = new CharRange();
    private @Nullable BreakIterator graphemes;
    private @Nullable BreakIterator lineBreaks;
    private @Nullable Bidi bidi;

    void markGraphemes(Source source, int start, int end) {
        if (graphemes == null) {
            graphemes = BreakIterator.getCharacterInstance(ULocale.ROOT);
        }
        graphemes.setText(range.over(source.chars, start, end));
        for (int i = graphemes.first(); i != BreakIterator.DONE; i = graphemes.next()) {
            source.markGrapheme(start + i);
        }
    }

    void markLineBreaks(Source source, int start, int end) {
        if (lineBreaks == null) {
            lineBreaks = BreakIterator.getLineInstance(ULocale.ROOT);
        }
        lineBreaks.setText(range.over(source.chars, start, end));
        for (int i = lineBreaks.first(); i != BreakIterator.DONE; i = lineBreaks.next()) {
            source.markLineBreak(start + i);
        }
    }

    /** Writes the embedding levels of a paragraph over zeros, and returns its own. */
    int resolveLevels(char[] text, int start, int end, TextDirection direction, byte[] levels) {
        byte level = direction == TextDirection.RIGHT_TO_LEFT ? Bidi.RTL : Bidi.LTR;
        if (start == end || (level == Bidi.LTR && !needsBidi(text, start, end))) {
            return level;
        }
        if (bidi == null) {
            bidi = new Bidi();
        }
        bidi.setPara(
                withFewBrackets(text, start, end),
                direction == TextDirection.AUTO ? Bidi.LEVEL_DEFAULT_LTR : level,
                null);
        System.arraycopy(bidi.getLevels(), 0, levels, start, end - start);
        return bidi.getParaLevel();
    }

    /** Returns, from left to right, the indices of runs with these levels. */
    int[] visualOrder(byte[] levels) {
        return Bidi.reorderVisual(levels);
    }

    /** Returns whether a grapheme asks to be shown as a colour emoji. */
    boolean isEmoji(char[] text, int start, int end) {
        boolean emoji = false;
        for (int i = start; i < end; i++) {
            if (text[i] == TEXT_SELECTOR || text[i] == EMOJI_SELECTOR) {
                return text[i] == EMOJI_SELECTOR;
            }
            emoji |= UCharacter.hasBinaryProperty(Character.codePointAt(text, i, end), UProperty.EMOJI_PRESENTATION);
        }
        return emoji;
    }

    /** Returns whether a code point, such as a joiner, needs no glyph. */
    boolean isIgnorable(int codePoint) {
        return UCharacter.hasBinaryProperty(codePoint, UProperty.DEFAULT_IGNORABLE_CODE_POINT);
    }

    /** Copies a paragraph, with a neutral sign for each bracket past a limit: ICU pairs them in quadratic time. */
    private static char[] withFewBrackets(char[] text, int start, int end) {
        char[] copy = Arrays.copyOfRange(text, start, end);
        int brackets = 0;
        for (int i = 0; i < copy.length; i++) {
            if (UCharacter.getBidiPairedBracket(copy[i]) != copy[i] && ++brackets > MAX_PAIRED_BRACKETS) {
                copy[i] = '!';
            }
        }
        return copy;
    }

    /** Spares left-to-right text the garbage of the bidi algorithm. */
    private static boolean needsBidi(char[] text, int start, int end) {
        for (int i = start; i < end; i++) {
            switch (UCharacter.getDirection(Character.codePointAt(text, i, end))) {
                case UCharacter.RIGHT_TO_LEFT,
                        UCharacter.RIGHT_TO_LEFT_ARABIC,
                        UCharacter.ARABIC_NUMBER,
                        UCharacter.RIGHT_TO_LEFT_EMBEDDING,
                        UCharacter.RIGHT_TO_LEFT_OVERRIDE,
                        UCharacter.RIGHT_TO_LEFT_ISOLATE -> {
                    return true;
                }
                default -> {}
            }
        }
        return false;
    }

    /** Shows ICU part of an array, indexed from 0, without a copy. */
    private static final class CharRange implements CharacterIterator {
        private char[] chars = new char[0];
        private int offset;
        private int length;
        private int index;

        CharRange over(char[] text, int start, int end) {
            chars = text;
            offset = start;
            length = end - start;
            index = 0;
            return this;
        }

        @Override
        public char first() {
            return setIndex(0);
        }

        @Override
        public char last() {
            return setIndex(Math.max(0, length - 1));
        }

        @Override
        public char current() {
            return index < length ? chars[offset + index] : DONE;
        }

        @Override
        public char next() {
            return setIndex(Math.min(length, index + 1));
        }

        @Override
        public char previous() {
            return index == 0 ? DONE : setIndex(index - 1);
        }

        @Override
        public char setIndex(int position) {
            index = position;
            return current();
        }

        @Override
        public int getBeginIndex() {
            return 0;
        }

        @Override
        public int getEndIndex() {
            return length;
        }

        @Override
        public int getIndex() {
            return index;
        }

        @Override
        public Object clone() {
            CharRange copy = new CharRange().over(chars, offset, offset + length);
            copy.index = index;
            return copy;
        }
    }
}
