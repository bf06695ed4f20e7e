package dev.gesso.text.internal.unicode;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Bidi;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.text.CharacterIterator;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Layout's every use of ICU, in one class that is loaded only when a text needs it. */
public final class UnicodeRules {
    // The bits that are set, in an array of boundaries, at the character that a grapheme or a line may start with.
    public static final byte GRAPHEME = 1;
    public static final byte LINE_BREAK = 2;

    /** In place of a paragraph's level, has its first strong letter decide. */
    public static final byte DETECT_LEVEL = Bidi.LEVEL_DEFAULT_LTR;

    private static final char TEXT_SELECTOR = 0xFE0E;
    private static final char EMOJI_SELECTOR = 0xFE0F;
    private static final int MAX_PAIRED_BRACKETS = 2048;

    private final CharRange range = new CharRange();
    private @Nullable BreakIterator graphemes;
    private @Nullable BreakIterator lineBreaks;
    private @Nullable Bidi bidi;

    public void markGraphemes(char[] text, int start, int end, byte[] boundaries) {
        if (graphemes == null) {
            graphemes = BreakIterator.getCharacterInstance(ULocale.ROOT);
        }
        mark(graphemes, range.over(text, start, end), boundaries, GRAPHEME);
    }

    public void markLineBreaks(char[] text, int start, int end, byte[] boundaries) {
        if (lineBreaks == null) {
            lineBreaks = BreakIterator.getLineInstance(ULocale.ROOT);
        }
        mark(lineBreaks, range.over(text, start, end), boundaries, LINE_BREAK);
    }

    /** Writes each character's bidi level, odd for right to left, into an array of zeros, and returns the paragraph's. */
    public int resolveLevels(char[] text, int start, int end, int level, byte[] levels) {
        if (start == end || (level != Bidi.RTL && !needsBidi(text, start, end))) {
            return level == DETECT_LEVEL ? Bidi.LTR : level;
        }
        if (bidi == null) {
            bidi = new Bidi();
        }
        bidi.setPara(withFewBrackets(text, start, end), (byte) level, null);
        System.arraycopy(bidi.getLevels(), 0, levels, start, end - start);
        return bidi.getParaLevel();
    }

    /** Returns whether a grapheme asks to be shown as a colour emoji. */
    public boolean isEmoji(char[] text, int start, int end) {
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
    public boolean isIgnorable(int codePoint) {
        return UCharacter.hasBinaryProperty(codePoint, UProperty.DEFAULT_IGNORABLE_CODE_POINT);
    }

    private static void mark(BreakIterator rule, CharRange text, byte[] boundaries, byte bit) {
        rule.setText(text);
        for (int i = rule.first(); i != BreakIterator.DONE; i = rule.next()) {
            boundaries[text.offset + i] |= bit;
        }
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

    /** Returns whether anything reads from right to left. Other text skips the bidi algorithm, which allocates. */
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
