package dev.gesso.text.layout;

/** Writes a whole number whose last so many digits are decimals. */
final class Numerals {
    private Numerals() {}

    static int length(long number, int decimals) {
        int digits = 1;
        for (long rest = number / 10; rest != 0 || digits <= decimals; rest /= 10) {
            digits++;
        }
        return (number < 0 ? 1 : 0) + digits + (decimals > 0 ? 1 : 0);
    }

    /** Fills an array up to the number's {@link #length}, and returns whether that changed any character. */
    static boolean write(long number, int decimals, char[] dest, int length) {
        int first = number < 0 ? 1 : 0;
        int point = decimals > 0 ? length - 1 - decimals : -1;
        int differences = number < 0 ? put(dest, 0, '-') : 0;
        long rest = number;
        for (int i = length - 1; i >= first; i--) {
            if (i == point) {
                differences |= put(dest, i, '.');
            } else {
                differences |= put(dest, i, (char) ('0' + Math.abs(rest % 10)));
                rest /= 10;
            }
        }
        return differences != 0;
    }

    /** Returns nonzero if the character was another. */
    private static int put(char[] dest, int index, char character) {
        int difference = dest[index] ^ character;
        dest[index] = character;
        return difference;
    }
}
