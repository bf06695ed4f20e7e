package dev.gesso.texture;

/**
 * How a sprite is cut along one axis, from its left or bottom. Slices that keep their size alternate with slices that
 * stretch, and the first and last are the borders, which may be empty. A nine-slice has three each way.
 *
 * <p>Slice {@code i} lies between the lines {@code i} and {@code i + 1}.
 */
public final class Slices {
    private final float[] lines;

    /** For each line, the pixels before it that keep their size. */
    private final float[] fixedBefore;

    /** For each line, the share of all stretching that happens before it. */
    private final float[] shareBefore;

    /** Takes the start and end of each slice that stretches. */
    Slices(float size, float... stretches) {
        lines = new float[stretches.length + 2];
        System.arraycopy(stretches, 0, lines, 1, stretches.length);
        lines[count()] = size;
        fixedBefore = new float[lines.length];
        shareBefore = new float[lines.length];
        for (int slice = 0; slice < count(); slice++) {
            float pixels = lines[slice + 1] - lines[slice];
            fixedBefore[slice + 1] = fixedBefore[slice] + (stretches(slice) ? 0 : pixels);
            shareBefore[slice + 1] = shareBefore[slice] + (stretches(slice) ? pixels : 0);
        }
        float stretching = shareBefore[count()];
        for (int line = 2; line < lines.length; line++) {
            // Borders that meet leave a centre of no size, which still fills the gap.
            shareBefore[line] = stretching > 0 ? shareBefore[line] / stretching : 1;
        }
    }

    /** Returns the number of slices, which is odd. */
    public int count() {
        return lines.length - 1;
    }

    /** Returns whether a slice stretches, as every second one does. */
    public boolean stretches(int slice) {
        return (slice & 1) == 1;
    }

    /** Returns where a line, from 0 to {@link #count}, is in the sprite, in pixels. */
    public float pixel(int line) {
        return lines[line];
    }

    /**
     * Returns where a line falls when the sprite is drawn from {@code min} to {@code max}. The slices that stretch share the spare
     * room in proportion to their sizes. If there is none, the others shrink in proportion.
     */
    public float position(int line, float min, float max, float unitsPerPixel) {
        float fixed = fixedPixels();
        if (fixedBefore[line] == fixed && shareBefore[line] == 1) {
            return max;
        }
        float scale = fit(unitsPerPixel, fixed, max - min);
        float spare = scale == unitsPerPixel ? max - min - fixed * scale : 0;
        return min + fixedBefore[line] * scale + shareBefore[line] * spare;
    }

    float fixedPixels() {
        return fixedBefore[count()];
    }

    /** Returns the start and end of each slice that stretches, moved by some pixels. */
    float[] stretchesMovedBy(float pixels) {
        float[] moved = new float[count() - 1];
        for (int i = 0; i < moved.length; i++) {
            moved[i] = lines[i + 1] + pixels;
        }
        return moved;
    }

    /** Returns the units per pixel that are wanted, or fewer if so many pixels would not fit a length. */
    static float fit(float unitsPerPixel, float pixels, float length) {
        return pixels * unitsPerPixel > length && pixels > 0 ? length / pixels : unitsPerPixel;
    }
}
