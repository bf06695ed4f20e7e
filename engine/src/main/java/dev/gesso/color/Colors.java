package dev.gesso.color;

/**
 * Colours are plain ints, {@code 0xRRGGBBAA}, as CSS writes them: sRGB, and not premultiplied. Opaque orange is
 * {@code 0xFF8800FF}, or {@code Colors.rgb(0xFF8800)}.
 */
public final class Colors {
    /** Opaque white, which changes nothing that it multiplies. */
    public static final int WHITE = 0xFFFFFFFF;

    /** Opaque black. */
    public static final int BLACK = 0x000000FF;

    /** Black with no alpha. */
    public static final int CLEAR = 0x00000000;

    private Colors() {}

    /** Returns the opaque colour {@code 0xRRGGBB}. */
    public static int rgb(int rgb) {
        return rgb << 8 | 0xFF;
    }

    /** Packs channels from 0 to 1; values outside that range are clamped. */
    public static int rgba(float red, float green, float blue, float alpha) {
        return toByte(red) << 24 | toByte(green) << 16 | toByte(blue) << 8 | toByte(alpha);
    }

    /** Returns the colour with another alpha, clamped to the range from 0 to 1. */
    public static int withAlpha(int color, float alpha) {
        return (color & ~0xFF) | toByte(alpha);
    }

    /** Blends each channel from one colour, at 0, to the other, at 1. */
    public static int lerp(int from, int to, float fraction) {
        return rgba(
                red(from) + (red(to) - red(from)) * fraction,
                green(from) + (green(to) - green(from)) * fraction,
                blue(from) + (blue(to) - blue(from)) * fraction,
                alpha(from) + (alpha(to) - alpha(from)) * fraction);
    }

    /** Multiplies two colours, channel by channel. */
    public static int multiply(int first, int second) {
        return rgba(
                red(first) * red(second),
                green(first) * green(second),
                blue(first) * blue(second),
                alpha(first) * alpha(second));
    }

    /** Returns the red channel, from 0 to 1. */
    public static float red(int color) {
        return alpha(color >>> 24);
    }

    /** Returns the green channel, from 0 to 1. */
    public static float green(int color) {
        return alpha(color >>> 16);
    }

    /** Returns the blue channel, from 0 to 1. */
    public static float blue(int color) {
        return alpha(color >>> 8);
    }

    /** Returns the alpha channel, from 0 to 1. */
    public static float alpha(int color) {
        return (color & 0xFF) / 255f;
    }

    private static int toByte(float channel) {
        return Math.max(0, Math.min(255, (int) (channel * 255 + 0.5f)));
    }
}
