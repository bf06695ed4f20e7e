package dev.gesso.internal.geometry;

import static dev.gesso.frame.DrawFormat.FILL_CLOCKWISE;
import static dev.gesso.frame.DrawFormat.FILL_DIRECTION_SHIFT;
import static dev.gesso.frame.DrawFormat.FILL_QUARTERS_SHIFT;
import static dev.gesso.frame.DrawFormat.FILL_WHOLE;

/** Packs the last word of a fill's record. A <em>mode</em> is the part of it that says how the fill grows, as a small number. */
public final class FillFlags {
    public static final int MODES = 32;

    /** Less than this shows nothing. */
    static final float LEAST_AMOUNT = 0.001f;

    private static final int AMOUNT_BITS = (1 << FILL_DIRECTION_SHIFT) - 1;

    private FillFlags() {}

    /**
     * Returns a mode.
     *
     * @param direction in quarter turns anticlockwise from the right
     * @param quarters 1, 2 or 4, or 0 for a linear fill
     */
    public static int mode(int direction, int quarters, boolean clockwise) {
        int flags = (Math.min(quarters, 3) << FILL_QUARTERS_SHIFT) | (clockwise ? FILL_CLOCKWISE : 0);
        return (flags >>> FILL_DIRECTION_SHIFT) | direction;
    }

    public static int of(int mode, float amount) {
        return withAmount(mode << FILL_DIRECTION_SHIFT, amount);
    }

    static int withAmount(int flags, float amount) {
        return (flags & ~AMOUNT_BITS) | (amount < LEAST_AMOUNT ? 0 : Math.min((int) (amount * FILL_WHOLE), FILL_WHOLE));
    }

    static float amount(int flags) {
        return (float) (flags & AMOUNT_BITS) / FILL_WHOLE;
    }

    static int direction(int flags) {
        return (flags >>> FILL_DIRECTION_SHIFT) & 3;
    }

    static int quarters(int flags) {
        return (1 << ((flags >>> FILL_QUARTERS_SHIFT) & 3)) >> 1;
    }
}
