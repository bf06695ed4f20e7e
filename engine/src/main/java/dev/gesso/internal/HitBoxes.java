package dev.gesso.internal;

import java.util.Arrays;

/**
 * The box in which each element may take hits, kept relative to its position. A move therefore leaves it right, and testing a
 * point reads two dense arrays and no object.
 */
public final class HitBoxes {
    /** How much wider than itself a box counts, relative to its numbers, for what rounding may have lost. */
    static final float SLACK = 2e-6f;

    /** The {@link #space} of an element whose box is out of date. */
    public static final int UNMEASURED = -2;

    private final Elements elements;
    private final Positions positions;

    /** For each element, the box's centre and then half its size. */
    private float[] boxes = new float[0];

    private int[] spaces = new int[0];

    /**
     * @param moved is told, at each {@link #report}, of the elements whose position has changed
     * @param reshaped likewise of those whose rotation, scale or space may have
     */
    public HitBoxes(Elements elements, DirtyBits moved, DirtyBits reshaped) {
        this.elements = elements;
        positions = elements.positions;
        positions.dirty.watch(moved);
        elements.records.dirty.watch(reshaped);
    }

    public void report() {
        positions.dirty.report();
        elements.records.dirty.report();
    }

    /** Marks an element's box as out of date. A new element starts so. */
    public void invalidate(int element) {
        if (element >= spaces.length) {
            spaces = Arrays.copyOf(spaces, elements.records.capacity());
            boxes = Arrays.copyOf(boxes, 4 * spaces.length);
        }
        spaces[element] = UNMEASURED;
    }

    /** Sets an element's box from one in its own coordinates, which is overwritten. */
    public void set(int element, Bounds box) {
        spaces[element] = elements.space(element);
        elements.transform(element, box, 0, 0);
        setAxis(4 * element, box.xMin, box.xMax);
        setAxis(4 * element + 1, box.yMin, box.yMax);
    }

    public int space(int element) {
        return spaces[element];
    }

    /** Returns whether an element's box may hold a point of its space. */
    public boolean mayHold(int element, float x, float y) {
        int at = 4 * element;
        return Math.abs(x - positions.x(element) - boxes[at]) <= boxes[at + 2] + SLACK * Math.abs(x)
                && Math.abs(y - positions.y(element) - boxes[at + 1]) <= boxes[at + 3] + SLACK * Math.abs(y);
    }

    private void setAxis(int at, float min, float max) {
        float centre = Float.isFinite(max - min) ? (min + max) / 2 : 0;
        float half = (max - min) / 2;
        boxes[at] = centre;
        boxes[at + 2] = half + SLACK * (half + Math.abs(centre));
    }
}
