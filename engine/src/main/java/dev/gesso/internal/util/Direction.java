package dev.gesso.internal.util;

/** The cosine and sine of an angle, to within 2e-7. They are found together, several times faster than by {@link Math}. */
public class Direction {
    private static final int STEPS = 512;
    private static final double RADIANS_PER_STEP = 2 * Math.PI / STEPS;

    // The Taylor series of a turn by a fraction of a step.
    private static final float LINEAR = (float) RADIANS_PER_STEP;
    private static final float SQUARE = LINEAR * LINEAR / 2;

    /** Added to a smaller double, this leaves the nearest whole number in the sum's lowest bits. */
    private static final double ROUNDER = 0x1.8p52;

    /** Beyond this, a double does not count steps precisely enough. */
    private static final float MAX_RADIANS = 1e8f;

    /** The cosine and the sine at each step round the circle. */
    private static final float[] TABLE = new float[2 * STEPS];

    static {
        for (int step = 0; step < STEPS; step++) {
            TABLE[2 * step] = (float) Math.cos(step * RADIANS_PER_STEP);
            TABLE[2 * step + 1] = (float) Math.sin(step * RADIANS_PER_STEP);
        }
    }

    public float cosine = 1;
    public float sine;

    /** Takes the nearest step from the table, and turns it by the small angle that is left. */
    public final void turnTo(float radians) {
        if (Math.abs(radians) > MAX_RADIANS) {
            cosine = (float) Math.cos(radians);
            sine = (float) Math.sin(radians);
            return;
        }
        double steps = radians * (1 / RADIANS_PER_STEP);
        double rounded = steps + ROUNDER;
        int at = 2 * ((int) Double.doubleToRawLongBits(rounded) & (STEPS - 1));
        float stepCosine = TABLE[at];
        float stepSine = TABLE[at + 1];
        float rest = (float) (steps - (rounded - ROUNDER));
        cosine = stepCosine - rest * (stepSine * LINEAR + stepCosine * SQUARE * rest);
        sine = stepSine + rest * (stepCosine * LINEAR - stepSine * SQUARE * rest);
    }
}
