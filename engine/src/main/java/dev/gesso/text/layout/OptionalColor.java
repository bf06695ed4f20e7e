package dev.gesso.text.layout;

/** A span's colour, or the lack of one, as a long. */
final class OptionalColor {
    static final long NONE = -1;

    private OptionalColor() {}

    static long of(int color) {
        return Integer.toUnsignedLong(color);
    }

    static int or(long color, int inherited) {
        return color == NONE ? inherited : (int) color;
    }
}
