package dev.gesso.text.internal.unicode;

import java.util.BitSet;

/**
 * Common characters for which ICU has nothing to add: each is a grapheme whatever simple characters surround it, and
 * none is right-to-left or an emoji by default.
 */
public final class SimpleCharacters {
    private static final BitSet SIMPLE = ranges(
            0x0000, 0x00AC, // Latin, without the soft hyphen
            0x00AE, 0x02FF,
            0x0370, 0x0482, // Greek and Cyrillic
            0x048A, 0x052F,
            0x1E00, 0x1FFF, // Vietnamese and polytonic Greek
            0x2010, 0x2027, // dashes, quotes, bullets and the ellipsis
            0x2030, 0x205E,
            0x20A0, 0x20BF, // currencies
            0x2100, 0x22FF, // letterlike symbols, arrows and operators
            0x3000, 0x3029, // CJK punctuation
            0x3041, 0x3096, // kana
            0x30A0, 0x30FF,
            0x4E00, 0x9FFF, // Han
            0xAC00, 0xD7A3, // Hangul syllables
            0xFF01, 0xFF9D); // full-width and half-width forms

    private static final BitSet RIGHT_TO_LEFT = ranges(
            0x05D0, 0x05EA, // Hebrew letters
            0x060C, 0x060C, // Arabic punctuation, letters and digits
            0x061B, 0x061B,
            0x061F, 0x064A,
            0x0660, 0x066F,
            0x0671, 0x06D5,
            0x06EE, 0x06FF);

    private SimpleCharacters() {}

    public static boolean contains(int codePoint) {
        return SIMPLE.get(codePoint);
    }

    /**
     * Returns whether a character is simple, or would be if it did not read from right to left. Between two such characters there is
     * always a boundary of graphemes.
     */
    public static boolean standsAlone(char c) {
        return SIMPLE.get(c) || RIGHT_TO_LEFT.get(c);
    }

    /** Line feed, vertical tab, form feed, carriage return, next line, and the line and paragraph separators. */
    public static boolean isLineBreak(int c) {
        return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    private static BitSet ranges(int... firstAndLast) {
        BitSet set = new BitSet();
        for (int i = 0; i < firstAndLast.length; i += 2) {
            set.set(firstAndLast[i], firstAndLast[i + 1] + 1);
        }
        return set;
    }
}
