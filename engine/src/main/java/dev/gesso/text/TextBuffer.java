package dev.gesso.text;

import static dev.gesso.check.internal.Checks.MAX_TEXT_LENGTH;
import static dev.gesso.check.internal.Checks.requireTextLength;

import java.util.Objects;

/** A label's own characters. Each setter returns whether they changed, and allocates only to outgrow the longest so far. */
final class TextBuffer implements CharSequence {
    private static final int MAX_DECIMALS = 9;

    /** As many as fill a small array's padding. */
    private static final int CAPACITY_STEP = 4;

    char[] chars = new char[0];

    private int length;

    boolean set(CharSequence text) {
        int newLength = text.length();
        int differences = resize(newLength);
        for (int i = 0; i < newLength; i++) {
            differences |= put(i, text.charAt(i));
        }
        return differences != 0;
    }

    boolean set(double number, int decimals) {
        if (decimals < 0 || decimals > MAX_DECIMALS) {
            throw new IllegalArgumentException("decimals must be from 0 to " + MAX_DECIMALS + ", not " + decimals);
        }
        double scaled = Math.abs(number) * Math.pow(10, decimals);
        if (!(scaled < Long.MAX_VALUE)) {
            return set(Double.isFinite(number) ? Double.toString(number) : nameOf(number));
        }
        return setFixedPoint(number < 0 ? -Math.round(scaled) : Math.round(scaled), decimals);
    }

    /** Writes a number whose last so many digits are decimals. */
    boolean setFixedPoint(long number, int decimals) {
        int digits = 1;
        for (long rest = number / 10; rest != 0 || digits <= decimals; rest /= 10) {
            digits++;
        }
        int differences = resize((number < 0 ? 1 : 0) + digits + (decimals > 0 ? 1 : 0));
        int at = length;
        long rest = number;
        for (int digit = 0; digit < digits; digit++, rest /= 10) {
            if (digit == decimals && decimals > 0) {
                differences |= put(--at, '.');
            }
            differences |= put(--at, (char) ('0' + Math.abs(rest % 10)));
        }
        return (differences | (number < 0 ? put(0, '-') : 0)) != 0;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return chars[Objects.checkIndex(index, length)];
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return toString().substring(start, end);
    }

    @Override
    public String toString() {
        return new String(chars, 0, length);
    }

    /** Returns nonzero if the length is another. The contents are then undefined. */
    private int resize(int newLength) {
        if (newLength > chars.length) {
            requireTextLength(newLength);
            // The limit is checked only here, so the array must not grow past it.
            int capacity = Math.min(Math.max(newLength, chars.length + chars.length / 2), MAX_TEXT_LENGTH);
            chars = new char[(capacity + CAPACITY_STEP - 1) & -CAPACITY_STEP];
        }
        int difference = newLength ^ length;
        length = newLength;
        return difference;
    }

    /** Returns nonzero if the character was another. */
    private int put(int index, char character) {
        int difference = chars[index] ^ character;
        chars[index] = character;
        return difference;
    }

    private static String nameOf(double notFinite) {
        return Double.isNaN(notFinite) ? "NaN" : notFinite > 0 ? "∞" : "-∞";
    }
}
