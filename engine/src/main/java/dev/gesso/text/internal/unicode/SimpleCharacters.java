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

    private SimpleCharacters() {}

    public static boolean contains(int codePoint) {
        return SIMPLE.get(codePoint);
    }

    public static boolean containsAll(char[] text, int start, int end) {
        for (int i = start; i < end; i++) {
            if (!contains(text[i])) {
                return false;
            }
        }
        return true;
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
