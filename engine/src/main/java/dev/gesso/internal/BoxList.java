package dev.gesso.internal;

import java.util.Arrays;

/** A growable list of boxes, four floats each, for a {@link PointGrid} to be built from. */
public final class BoxList {
    float[] edges = new float[64];

    private int size;

    public BoxList() {}

    public int size() {
        return size;
    }

    /** Adds a box, a little widened, and returns false if it has no limits; it then counts as empty. */
    public boolean add(Bounds box) {
        if (4 * size == edges.length) {
            edges = Arrays.copyOf(edges, 2 * edges.length);
        }
        int at = 4 * size++;
        if (!box.isFinite()) {
            edges[at] = Float.NaN;
            return box.isEmpty();
        }
        float slackX = HitBoxes.SLACK * (Math.abs(box.xMin) + Math.abs(box.xMax));
        float slackY = HitBoxes.SLACK * (Math.abs(box.yMin) + Math.abs(box.yMax));
        edges[at] = box.xMin - slackX;
        edges[at + 1] = box.yMin - slackY;
        edges[at + 2] = box.xMax + slackX;
        edges[at + 3] = box.yMax + slackY;
        return true;
    }

    /** Drops the boxes from an index on. */
    public void truncate(int newSize) {
        size = newSize;
    }

    boolean isEmpty(int index) {
        return Float.isNaN(edges[4 * index]);
    }
}
