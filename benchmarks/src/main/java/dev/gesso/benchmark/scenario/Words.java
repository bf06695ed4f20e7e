package dev.gesso.benchmark.scenario;

import java.util.SplittableRandom;

/** A seeded stream of words of 8 to 12 letters and digits, none of which comes twice. */
public final class Words implements Strings {
    public static final int MIN_LENGTH = 8;
    public static final int MAX_LENGTH = 12;

    private static final char[] ALPHABET =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789".toCharArray();

    /** Four characters tell apart all numbers of this many bits. */
    private static final int BITS = 23;

    /** The first eight spell the low bits of a number, and an odd stride gives those each value once. */
    private static final long STRIDE = 0x4F1BBCDCBFA5L;

    private final SplittableRandom random;
    private final char[] word = new char[MAX_LENGTH];
    private long number;

    public Words(long seed) {
        random = new SplittableRandom(seed);
        number = random.nextLong();
    }

    @Override
    public char[] chars() {
        return word;
    }

    @Override
    public int next() {
        number = number + STRIDE;
        int noise = random.nextInt() >>> 1;
        spell((int) number, 0);
        spell((int) (number >> BITS), 4);
        spell(noise, 8);
        return MIN_LENGTH + (noise >>> 16) % (MAX_LENGTH - MIN_LENGTH + 1);
    }

    /** Reads the bits as a fraction, whose digits take a multiplication each. Both libraries pay for this, so it is cheap. */
    private void spell(int bits, int from) {
        int rest = bits;
        for (int i = from; i < from + 4; i++) {
            rest = (rest & ((1 << BITS) - 1)) * ALPHABET.length;
            word[i] = ALPHABET[rest >> BITS];
        }
    }
}
