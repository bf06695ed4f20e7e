package dev.gesso.internal.util;

/** Packs neighbouring words of the draw buffer for a single store. */
public final class Words {
    private Words() {}

    /** Returns the long whose memory holds the two words in this order, on the little-endian CPUs that Vulkan runs on. */
    public static long pair(int first, int second) {
        return Integer.toUnsignedLong(first) | ((long) second << 32);
    }

    /** Does the same for two floats. It has another name, since an int would pass for a float. */
    public static long floats(float first, float second) {
        return pair(Float.floatToRawIntBits(first), Float.floatToRawIntBits(second));
    }

    /** Returns the second word of a pair. A cast to int gives the first. */
    public static int second(long pair) {
        return (int) (pair >> 32);
    }
}
