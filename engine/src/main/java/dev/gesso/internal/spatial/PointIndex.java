package dev.gesso.internal.spatial;

import dev.gesso.internal.util.Bounds;

/**
 * Finds the fixed {@link HitBoxes} that hold a point. It is built all at once, and never edited.
 *
 * <p>It starts as an implicit tree, in which each box of a level encloses eight neighbours of the level below. That takes one pass to
 * build, and is all that a list or a grid needs, since neighbours in the draw order lie side by side there. Where they are scattered,
 * searches waste tests, and once those have cost as much as a {@link PointGrid} does, one takes over for good.
 */
public final class PointIndex {
    /** Is called once for each box at a point. Among boxes of about one size, later ones come first. */
    public interface Visitor {
        /** Returns true if earlier boxes are of no interest. Some may still be visited. */
        boolean visit(int index);
    }

    private static final int SHIFT = 3;
    private static final int FANOUT = 1 << SHIFT;

    /** Building a grid costs about as much as testing each box this many times. */
    private static final int TESTS_PER_GRID_ENTRY = 16;

    /** No more than this get a grid at once, which takes little time for so few, and is quicker to search. */
    private static final int FEW_BOXES = 512;

    private final HitBoxes boxes;
    private final PointGrid grid;
    private final Bounds bounds = new Bounds();

    /** The levels above the boxes themselves, lowest first, with four floats a box. */
    private float[] enclosing = new float[0];

    private int count;
    private int depth;
    private int tests;
    private long wastedTests;
    private boolean scattered;

    public PointIndex(HitBoxes boxes) {
        this.boxes = boxes;
        grid = new PointGrid(boxes);
    }

    /** Replaces the contents by the fixed boxes. */
    public void build() {
        count = boxes.size;
        wastedTests = 0;
        for (depth = 1; sizeOf(depth) > 1; ) {
            depth++;
        }
        int needed = 4 * startOf(depth + 1);
        if (enclosing.length < needed) {
            enclosing = new float[needed + needed / 8];
        }
        bounds.setEmpty();
        for (int level = 1; level <= depth; level++) {
            enclose(level);
        }
        if (usesGrid()) {
            grid.build(count);
        }
    }

    public Bounds bounds() {
        return bounds;
    }

    /** Visits the boxes that hold a point, and returns how many were tested. */
    public int visit(float x, float y, Visitor visitor) {
        if (!(x >= bounds.xMin && x <= bounds.xMax && y >= bounds.yMin && y <= bounds.yMax)) {
            return 0;
        }
        if (usesGrid()) {
            return grid.visit(x, y, visitor);
        }
        tests = 0;
        visitBelow(depth, 0, x, y, visitor);
        wastedTests += Math.max(0, tests - 2 * FANOUT * depth);
        if (wastedTests > (long) TESTS_PER_GRID_ENTRY * count) {
            scattered = true;
            grid.build(count);
        }
        return tests;
    }

    private boolean usesGrid() {
        return scattered || count <= FEW_BOXES;
    }

    /** Searches what one box encloses, from last to first, and returns whether the visitor has had enough. */
    private boolean visitBelow(int level, int parent, float x, float y, Visitor visitor) {
        float[] edges = level == 1 ? boxes.values : enclosing;
        int start = level == 1 ? 0 : startOf(level - 1);
        int first = parent << SHIFT;
        for (int index = Math.min(first + FANOUT, sizeOf(level - 1)) - 1; index >= first; index--) {
            tests++;
            if (PointGrid.holds(edges, 4 * (start + index), x, y)
                    && (level == 1
                            ? boxes.isFixed(index) && visitor.visit(index)
                            : visitBelow(level - 1, index, x, y, visitor))) {
                return true;
            }
        }
        return false;
    }

    /** Fills a level from the one below, and leaves its last box in {@link #bounds}. */
    private void enclose(int level) {
        float[] below = level == 1 ? boxes.values : enclosing;
        int from = level == 1 ? 0 : 4 * startOf(level - 1);
        int end = from + 4 * sizeOf(level - 1);
        for (int to = 4 * startOf(level); from < end; to += 4) {
            float xMin = Float.POSITIVE_INFINITY;
            float yMin = Float.POSITIVE_INFINITY;
            float xMax = Float.NEGATIVE_INFINITY;
            float yMax = Float.NEGATIVE_INFINITY;
            for (int stop = Math.min(from + 4 * FANOUT, end); from < stop; from += 4) {
                if (!Float.isNaN(below[from])) {
                    xMin = Math.min(xMin, below[from]);
                    yMin = Math.min(yMin, below[from + 1]);
                    xMax = Math.max(xMax, below[from + 2]);
                    yMax = Math.max(yMax, below[from + 3]);
                }
            }
            enclosing[to] = xMin;
            enclosing[to + 1] = yMin;
            enclosing[to + 2] = xMax;
            enclosing[to + 3] = yMax;
            bounds.set(xMin, yMin, xMax, yMax);
        }
    }

    /** Returns how many boxes a level has. Level 0 has the {@link HitBoxes}. */
    private int sizeOf(int level) {
        return ((count - 1) >> (SHIFT * level)) + 1;
    }

    private int startOf(int level) {
        int start = 0;
        for (int below = 1; below < level; below++) {
            start += sizeOf(below);
        }
        return start;
    }
}
