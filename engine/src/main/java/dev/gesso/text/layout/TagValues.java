package dev.gesso.text.layout;

import dev.gesso.color.Colors;
import java.util.HexFormat;

/** Reads the colours and sizes in markup's tags, each from a range of characters. */
final class TagValues {
    static final long INVALID = -1;

    private static final NamedColor[] NAMED_COLORS = {
        new NamedColor("aqua", 0x00FFFF),
        new NamedColor("black", 0x000000),
        new NamedColor("blue", 0x0000FF),
        new NamedColor("brown", 0xA52A2A),
        new NamedColor("cyan", 0x00FFFF),
        new NamedColor("darkblue", 0x0000A0),
        new NamedColor("fuchsia", 0xFF00FF),
        new NamedColor("gray", 0x808080),
        new NamedColor("green", 0x008000),
        new NamedColor("grey", 0x808080),
        new NamedColor("lightblue", 0xADD8E6),
        new NamedColor("lime", 0x00FF00),
        new NamedColor("magenta", 0xFF00FF),
        new NamedColor("maroon", 0x800000),
        new NamedColor("navy", 0x000080),
        new NamedColor("olive", 0x808000),
        new NamedColor("orange", 0xFFA500),
        new NamedColor("purple", 0x800080),
        new NamedColor("red", 0xFF0000),
        new NamedColor("silver", 0xC0C0C0),
        new NamedColor("teal", 0x008080),
        new NamedColor("white", 0xFFFFFF),
        new NamedColor("yellow", 0xFFFF00)
    };

    /** The bit that tells an ASCII letter from its capital. */
    private static final int LOWER_CASE = 0x20;

    private TagValues() {}

    /** Returns whether a word of lower-case ASCII letters is at an index, in either case. */
    static boolean startsWith(char[] text, int index, char[] word) {
        for (int i = 0; i < word.length; i++) {
            if ((text[index + i] | LOWER_CASE) != word[i]) {
                return false;
            }
        }
        return true;
    }

    /** Returns a colour, unsigned, or {@link #INVALID}. */
    static long color(char[] text, int start, int end) {
        if (text[start] == '#') {
            return hexColor(text, start + 1, end);
        }
        for (NamedColor color : NAMED_COLORS) {
            if (color.name.length == end - start && startsWith(text, start, color.name)) {
                return Integer.toUnsignedLong(Colors.rgb(color.rgb));
            }
        }
        return INVALID;
    }

    /** Returns the bits of a font size, or {@link #INVALID}. */
    static long size(char[] text, int start, int end) {
        long digits = 0;
        long divisor = 0;
        for (int i = start; i < end; i++) {
            if (text[i] >= '0' && text[i] <= '9') {
                digits = 10 * digits + text[i] - '0';
                divisor *= 10;
            } else if (text[i] == '.' && divisor == 0 && i > start && i < end - 1) {
                divisor = 1;
            } else {
                return INVALID;
            }
        }
        float size = (float) ((double) digits / Math.max(divisor, 1));
        return TextFormat.isSize(size) ? Float.floatToRawIntBits(size) : INVALID;
    }

    private static long hexColor(char[] text, int start, int end) {
        int count = end - start;
        if (count != 3 && count != 4 && count != 6 && count != 8) {
            return INVALID;
        }
        int number = 0;
        for (int i = start; i < end; i++) {
            if (!HexFormat.isHexDigit(text[i])) {
                return INVALID;
            }
            int digit = HexFormat.fromHexDigit(text[i]);
            number = count <= 4 ? number << 8 | digit * 0x11 : number << 4 | digit;
        }
        return Integer.toUnsignedLong(count % 3 == 0 ? Colors.rgb(number) : number);
    }

    private static final class NamedColor {
        final char[] name;
        final int rgb;

        NamedColor(String name, int rgb) {
            this.name = name.toCharArray();
            this.rgb = rgb;
        }
    }
}
