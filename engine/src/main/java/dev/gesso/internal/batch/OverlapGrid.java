package dev.gesso.internal.batch;

import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import java.util.Arrays;

/**
 * Finds the earliest pass that a box may be drawn in: the latest pass that holds an earlier box which it overlaps. In a crowd the
 * answer may be later than it need be, which costs a draw but is never wrong. Add all boxes, {@link #begin}, and then for each in
 * turn ask for its {@link #earliestPass} and {@link #place} it.
 */
final class OverlapGrid {
    /** Less than a rasteriser can see, and more than rounding can add to boxes that only touch. */
    private static final float TOLERANCE = 1e-3f;

    /** Further boxes in a cell are not listed but taken to cover all of it, which bounds the cost of a crowd. */
    private static final int MAX_BOXES_PER_CELL = 16;

    // The fields of a cell: its newest link plus one, how many boxes touch it, and the latest pass of an unlisted one.
    private static final int LAST_LINK = 0;
    private static final int COUNT = 1;
    private static final int FLOOR = 2;
    private static final int FIELDS = 3;

    private final Bounds extent = new Bounds();

    /** Three ints each: a box, its pass, and the cell's link before it or -1. */
    private final IntList links = new IntList();

    private float[] boxes = new float[64];
    private int[] cells = new int[0];
    private int boxCount;
    private double squaredWidths;
    private double squaredHeights;
    private int columns;
    private int rows;
    private float columnsPerUnit;
    private float rowsPerUnit;

    /** The pass of the last unbounded box, which no later box can go before. */
    private int floor;

    private int lastPass;

    void clear() {
        boxCount = 0;
        squaredWidths = 0;
        squaredHeights = 0;
        extent.setEmpty();
    }

    void add(Bounds box) {
        if (boxes.length == 4 * boxCount) {
            boxes = Arrays.copyOf(boxes, 8 * boxCount);
        }
        int at = 4 * boxCount++;
        boxes[at] = box.isFinite() ? box.xMin + TOLERANCE : Float.NaN;
        boxes[at + 1] = box.yMin + TOLERANCE;
        boxes[at + 2] = box.xMax - TOLERANCE;
        boxes[at + 3] = box.yMax - TOLERANCE;
        if (box.isFinite()) {
            extent.include(box);
            squaredWidths += (double) (box.xMax - box.xMin) * (box.xMax - box.xMin);
            squaredHeights += (double) (box.yMax - box.yMin) * (box.yMax - box.yMin);
        }
    }

    /** Makes cells the size of a typical box, so that a box touches few on average, but no more cells than boxes need. */
    void begin() {
        double wide = cellsAlong(extent.xMax - extent.xMin, squaredWidths);
        double high = cellsAlong(extent.yMax - extent.yMin, squaredHeights);
        double shrink = Math.min(1, Math.sqrt(2.0 * boxCount / (wide * high)));
        columns = (int) Math.ceil(wide * shrink);
        rows = (int) Math.ceil(high * shrink);
        columnsPerUnit = columns / (extent.xMax - extent.xMin);
        rowsPerUnit = rows / (extent.yMax - extent.yMin);
        if (cells.length < columns * rows * FIELDS) {
            cells = new int[2 * columns * rows * FIELDS];
        }
        Arrays.fill(cells, 0, columns * rows * FIELDS, 0);
        links.clear();
        floor = 0;
        lastPass = 0;
    }

    /** Returns whether a box that was added encloses another. */
    boolean stillHolds(int box, Bounds other) {
        int at = 4 * box;
        return isUnbounded(box)
                || (other.xMin + TOLERANCE >= boxes[at]
                        && other.yMin + TOLERANCE >= boxes[at + 1]
                        && other.xMax - TOLERANCE <= boxes[at + 2]
                        && other.yMax - TOLERANCE <= boxes[at + 3]);
    }

    int earliestPass(int box) {
        if (isUnbounded(box)) {
            return lastPass;
        }
        int pass = floor;
        for (int row = row(box, 1); row <= row(box, 3); row++) {
            for (int column = column(box, 0); column <= column(box, 2); column++) {
                int cell = (row * columns + column) * FIELDS;
                pass = Math.max(pass, cells[cell + FLOOR]);
                for (int link = cells[cell + LAST_LINK] - 1; link >= 0; link = links.get(link + 2)) {
                    if (links.get(link + 1) > pass && overlap(box, links.get(link))) {
                        pass = links.get(link + 1);
                    }
                }
            }
        }
        return pass;
    }

    void place(int box, int pass) {
        assert pass >= floor;
        lastPass = Math.max(lastPass, pass);
        if (isUnbounded(box)) {
            floor = pass;
        }
        if (pass == floor) {
            return;
        }
        for (int row = row(box, 1); row <= row(box, 3); row++) {
            for (int column = column(box, 0); column <= column(box, 2); column++) {
                int cell = (row * columns + column) * FIELDS;
                if (cells[cell + COUNT]++ >= MAX_BOXES_PER_CELL) {
                    cells[cell + FLOOR] = Math.max(cells[cell + FLOOR], pass);
                } else {
                    links.add(box);
                    links.add(pass);
                    links.add(cells[cell + LAST_LINK] - 1);
                    cells[cell + LAST_LINK] = links.size() - 2;
                }
            }
        }
    }

    private double cellsAlong(float length, double squaredSizes) {
        double cells = length / Math.sqrt(squaredSizes / boxCount);
        return cells >= 1 ? Math.min(cells, boxCount) : 1;
    }

    private boolean isUnbounded(int box) {
        return Float.isNaN(boxes[4 * box]);
    }

    private boolean overlap(int first, int second) {
        int a = 4 * first;
        int b = 4 * second;
        return boxes[a] < boxes[b + 2]
                && boxes[b] < boxes[a + 2]
                && boxes[a + 1] < boxes[b + 3]
                && boxes[b + 1] < boxes[a + 3];
    }

    private int column(int box, int edge) {
        return Math.max(0, Math.min(columns - 1, (int) ((boxes[4 * box + edge] - extent.xMin) * columnsPerUnit)));
    }

    private int row(int box, int edge) {
        return Math.max(0, Math.min(rows - 1, (int) ((boxes[4 * box + edge] - extent.yMin) * rowsPerUnit)));
    }
}
