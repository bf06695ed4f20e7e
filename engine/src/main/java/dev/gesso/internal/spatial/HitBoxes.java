package dev.gesso.internal.spatial;

import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Positions;
import dev.gesso.internal.util.Bounds;
import java.util.Arrays;

/**
 * The boxes round a list of raycast targets, in flat arrays. Each slot has one of two kinds, in the same four floats.
 *
 * <p>A target that stands still has a <em>fixed</em> box, given by its edges, which a {@link PointIndex} indexes. One that has moved
 * since has a <em>measured</em> box, relative to its element's position, so further moves need not update it. Those are tested one by one.
 */
public final class HitBoxes {
    /** The {@link #space} of a slot that has no measured box. */
    public static final int UNMEASURED = -2;

    /** Boxes are widened by this share of their coordinates, so that rounding never loses a hit. */
    private static final float SLACK = 2e-6f;

    /** For each slot, a fixed box's lower and upper corner, or a measured one's centre and half its size. */
    float[] values = new float[0];

    int size;

    private final Elements elements;
    private final Positions positions;
    private int[] spaces = new int[0];

    public HitBoxes(Elements elements) {
        this.elements = elements;
        positions = elements.positions;
    }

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

    /** Gives a slot a measured box, from one in its element's own coordinates, which is overwritten. */
    public void measure(int slot, int element, Bounds box) {
        spaces[slot] = elements.space(element);
        elements.bases.transform(element, box, 0, 0);
        setAxis(4 * slot, box.xMin, box.xMax);
        setAxis(4 * slot + 1, box.yMin, box.yMax);
    }

    /** Marks a slot's measured box as out of date. */
    public void invalidate(int slot) {
        spaces[slot] = UNMEASURED;
        values[4 * slot] = Float.NaN;
    }

    /** Returns the space that a slot's box was measured in. */
    public int space(int slot) {
        return spaces[slot];
    }

    /** Returns whether a measured box may hold a point of its space. */
    public boolean mayHold(int slot, int element, float x, float y) {
        int at = 4 * slot;
        return Math.abs(x - positions.x(element) - values[at]) <= values[at + 2] + SLACK * Math.abs(x)
                && Math.abs(y - positions.y(element) - values[at + 1]) <= values[at + 3] + SLACK * Math.abs(y);
    }

    /** Returns whether {@link #fix} gave a slot a box, which it still has. */
    boolean isFixed(int slot) {
        return spaces[slot] == UNMEASURED && !Float.isNaN(values[4 * slot]);
    }

    private void setAxis(int at, float min, float max) {
        float centre = Float.isFinite(max - min) ? (min + max) / 2 : 0;
        float half = (max - min) / 2;
        values[at] = centre;
        values[at + 2] = half + SLACK * (half + Math.abs(centre));
    }
}
