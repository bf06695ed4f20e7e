package dev.gesso.internal.spatial;

import dev.gesso.internal.util.Bounds;
import java.util.Arrays;

/**
 * What is known of each slot in a list of raycast targets, in flat arrays.
 *
 * <p>A target that stands still has a <em>fixed</em> box, which a {@link PointIndex} finds. One that has changed since is
 * <em>measured</em> when it is first tested: its slot notes its space, and {@link HitAreas} has its area.
 */
public final class HitBoxes {
    /** The {@link #space} of a slot that has not been measured. */
    public static final int UNMEASURED = -2;

    /** Boxes are widened by this share of their coordinates, so that rounding never loses a hit. */
    static final float SLACK = 2e-6f;

    /** For each slot, its fixed box's lower and upper corner. */
    float[] values = new float[0];

    int size;

    private int[] spaces = new int[0];

    /** Adds a slot with no box. */
    public void add() {
        if (size == spaces.length) {
            reserve(size + size / 2 + 4);
        }
        values[4 * size] = Float.NaN;
        spaces[size++] = UNMEASURED;
    }

    /** Makes room for so many slots in all. */
    public void reserve(int count) {
        if (count > spaces.length) {
            spaces = Arrays.copyOf(spaces, count);
            values = Arrays.copyOf(values, 4 * count);
        }
    }

    public void clear() {
        size = 0;
    }

    /** Gives a new slot a fixed box, a little widened. Returns false, and gives it none, if the box is infinite. */
    public boolean fix(int slot, Bounds box) {
        if (!box.isFinite()) {
            return box.isEmpty();
        }
        int at = 4 * slot;
        float slackX = SLACK * (Math.abs(box.xMin) + Math.abs(box.xMax));
        float slackY = SLACK * (Math.abs(box.yMin) + Math.abs(box.yMax));
        values[at] = box.xMin - slackX;
        values[at + 1] = box.yMin - slackY;
        values[at + 2] = box.xMax + slackX;
        values[at + 3] = box.yMax + slackY;
        return true;
    }

    /** Notes the space that a slot has been measured in, or with {@link #UNMEASURED} that it must be measured again. */
    public void setSpace(int slot, int space) {
        spaces[slot] = space;
    }

    public int space(int slot) {
        return spaces[slot];
    }

    /** Returns whether {@link #fix} gave a slot a box. */
    boolean isFixed(int slot) {
        return !Float.isNaN(values[4 * slot]);
    }
}
