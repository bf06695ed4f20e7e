package dev.gesso.text.layout;

import java.nio.CharBuffer;

/** Moves characters into arrays. */
final class CharSequences {
    private CharSequences() {}

    /** Copies a whole text to the start of an array, at once where its class allows. */
    static void copy(CharSequence text, int length, char[] dest) {
        if (text instanceof String || text instanceof StyledText) {
            text.toString().getChars(0, length, dest, 0);
        } else if (text instanceof StringBuilder builder) {
            builder.getChars(0, length, dest, 0);
        } else if (text instanceof CharBuffer buffer && buffer.hasArray()) {
            System.arraycopy(buffer.array(), buffer.arrayOffset() + buffer.position(), dest, 0, length);
        } else {
            for (int i = 0; i < length; i++) {
                dest[i] = text.charAt(i);
            }
        }
    }

    /** Returns whether an array starts with a whole text. */
    static boolean startsWith(char[] chars, CharSequence text, int length) {
        for (int i = 0; i < length; i++) {
            if (chars[i] != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
