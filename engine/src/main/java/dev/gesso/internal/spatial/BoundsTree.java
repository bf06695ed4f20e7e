package dev.gesso.internal.spatial;

import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import java.util.Arrays;

/**
 * Boxes under a tree of enclosing boxes, which finds those that a moving window enters or leaves without visiting the rest.
 *
 * <p>The tree is implicit: each box of a level encloses eight neighbours of the level below. Items lie in the order they
 * were added, which for a list or a grid is already a good one. If searches turn out wasteful, the items are sorted along a
 * Z-order curve.
 */
public final class BoundsTree {
    /** Receives what a search finds. An item is the caller's number for a box, and a slot is where the tree keeps it. */
    public interface Owner {
        /** Is called for an item that may have entered or left the window, or lies across its edge. */
        void visit(int item, int slot);

        /** Is called when sorting has put an item in another slot. */
        void moved(int item, int slot);
    }

    private static final int SHIFT = 3;
    private static final int FANOUT = 1 << SHIFT;
    private static final int FREE = Integer.MIN_VALUE;

    /** Sorting costs about as much as testing each item this many times. */
    private static final int TESTS_PER_SORT = 32;

    private final IntList freeSlots = new IntList();
    private final IntList staleGroups = new IntList();

    /** During a search, the area inside every edge that has moved. An item wholly within it is as visible as it was. */
    private final Bounds unaffected = new Bounds();

    /** Four floats a box. Level 0 has the items', and the last level a single one. */
    private float[][] levels = new float[0][];

    private int[] items = new int[0];
    private boolean[] groupIsStale = new boolean[0];
    private int slotCount;

    /** Tests that led to no item, which pile up when neighbouring slots lie far apart. */
    private long wastedTests;

    private int changesSinceSort;

    // What a sort needs. They are kept, since a tree that was sorted once tends to be sorted again.
    private final Bounds corners = new Bounds();
    private long[] keys = new long[0];
    private int[] oldItems = new int[0];
    private float[] oldBoxes = new float[0];

    public BoundsTree() {
        allocate(FANOUT);
    }

    /** Adds an item with an empty box, and returns its slot. */
    public int add(int item) {
        if (freeSlots.isEmpty() && slotCount == items.length) {
            allocate(2 * slotCount);
        }
        int slot = freeSlots.isEmpty() ? slotCount++ : freeSlots.removeLast();
        items[slot] = item;
        return slot;
    }

    public void remove(int slot) {
        assert items[slot] != FREE : "Slot " + slot + " is free already";
        items[slot] = FREE;
        freeSlots.add(slot);
        clearBoxes(levels[0], slot, slot + 1);
        markStale(slot);
    }

    /** Sets a slot's box. It does not compare first, since the old box is seldom in the cache and a store need not wait for it. */
    public void set(int slot, Bounds box) {
        store(levels[0], slot, box.xMin, box.yMin, box.xMax, box.yMax);
        markStale(slot);
    }

    public boolean overlaps(int slot, Bounds window) {
        return overlaps(levels[0], slot, window);
    }

    public Bounds bounds(Bounds dest) {
        refit();
        float[] top = levels[levels.length - 1];
        dest.set(top[0], top[1], top[2], top[3]);
        return dest;
    }

    /** Visits the items that a change of window may have shown or hidden: those in either window that reach an edge which has moved. */
    public void visitChanges(Bounds before, Bounds after, Owner owner) {
        refit();
        if (slotCount > FANOUT
                && wastedTests > (long) TESTS_PER_SORT * slotCount
                && changesSinceSort > slotCount / FANOUT) {
            sort(owner);
        }
        // A row as wide as its list lies across both sides, which a scroll leaves where they are.
        float far = Float.POSITIVE_INFINITY;
        unaffected.set(
                before.xMin == after.xMin ? -far : Math.max(before.xMin, after.xMin),
                before.yMin == after.yMin ? -far : Math.max(before.yMin, after.yMin),
                before.xMax == after.xMax ? far : Math.min(before.xMax, after.xMax),
                before.yMax == after.yMax ? far : Math.min(before.yMax, after.yMax));
        visit(levels.length - 1, 0, before, after, owner);
    }

    /** Brings the boxes above those that have changed up to date. */
    private void refit() {
        while (!staleGroups.isEmpty()) {
            int group = staleGroups.removeLast();
            groupIsStale[group] = false;
            for (int level = 1; level < levels.length && enclose(level, group); level++) {
                group >>= SHIFT;
            }
        }
    }

    private void visit(int level, int index, Bounds before, Bounds after, Owner owner) {
        float[] boxes = levels[level];
        if (isInside(boxes, index, unaffected) || !(overlaps(boxes, index, after) || overlaps(boxes, index, before))) {
            wastedTests++;
        } else if (level == 0) {
            // The tests on the way to an item that had to be visited were not wasted.
            wastedTests = Math.max(0, wastedTests - FANOUT);
            owner.visit(items[index], index);
        } else {
            for (int child = index << SHIFT; child < (index + 1) << SHIFT; child++) {
                visit(level - 1, child, before, after, owner);
            }
        }
    }

    private static boolean overlaps(float[] boxes, int index, Bounds window) {
        int at = 4 * index;
        return window.overlaps(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
    }

    /** Strictly inside: an item of no size on a window's edge is outside it. */
    private static boolean isInside(float[] boxes, int index, Bounds area) {
        int at = 4 * index;
        return boxes[at + 1] > area.yMin
                && boxes[at + 3] < area.yMax
                && boxes[at] > area.xMin
                && boxes[at + 2] < area.xMax;
    }

    private void markStale(int slot) {
        changesSinceSort = Math.min(changesSinceSort + 1, slotCount);
        int group = slot >> SHIFT;
        if (!groupIsStale[group]) {
            groupIsStale[group] = true;
            staleGroups.add(group);
        }
    }

    /** Recomputes one box from its children, and returns whether it changed. */
    private boolean enclose(int level, int index) {
        float[] below = levels[level - 1];
        float xMin = Float.POSITIVE_INFINITY;
        float yMin = Float.POSITIVE_INFINITY;
        float xMax = Float.NEGATIVE_INFINITY;
        float yMax = Float.NEGATIVE_INFINITY;
        for (int at = 4 * FANOUT * index; at < 4 * FANOUT * (index + 1); at += 4) {
            xMin = Math.min(xMin, below[at]);
            yMin = Math.min(yMin, below[at + 1]);
            xMax = Math.max(xMax, below[at + 2]);
            yMax = Math.max(yMax, below[at + 3]);
        }
        float[] boxes = levels[level];
        int at = 4 * index;
        boolean changed = boxes[at] != xMin || boxes[at + 1] != yMin || boxes[at + 2] != xMax || boxes[at + 3] != yMax;
        store(boxes, index, xMin, yMin, xMax, yMax);
        return changed;
    }

    /** Keeps the items and their boxes, and builds the levels above them anew. */
    private void allocate(int capacity) {
        float[] boxes = Arrays.copyOf(levels.length == 0 ? new float[0] : levels[0], 4 * capacity);
        clearBoxes(boxes, slotCount, capacity);
        items = Arrays.copyOf(items, capacity);
        groupIsStale = Arrays.copyOf(groupIsStale, capacity / FANOUT);
        levels = new float[][] {boxes};
        for (int count = capacity; count > 1; ) {
            count = (count + FANOUT - 1) / FANOUT;
            int level = levels.length;
            int padded = (count + FANOUT - 1) & -FANOUT;
            levels = Arrays.copyOf(levels, level + 1);
            levels[level] = new float[4 * padded];
            clearBoxes(levels[level], 0, padded);
        }
        encloseAll();
    }

    private void encloseAll() {
        for (int level = 1; level < levels.length; level++) {
            for (int index = 0; index < levels[level - 1].length / (4 * FANOUT); index++) {
                enclose(level, index);
            }
        }
    }

    private void sort(Owner owner) {
        float[] boxes = levels[0];
        if (keys.length < items.length) {
            keys = new long[items.length];
            oldItems = new int[items.length];
            oldBoxes = new float[boxes.length];
        }
        corners.setEmpty();
        for (int slot = 0; slot < slotCount; slot++) {
            if (Float.isFinite(boxes[4 * slot] + boxes[4 * slot + 1])) {
                corners.include(boxes[4 * slot], boxes[4 * slot + 1]);
            }
        }
        // One scale for both axes, so that a long list is sorted along its length.
        float scale = 0x7FFF / Math.max(corners.xMax - corners.xMin, corners.yMax - corners.yMin);
        int count = 0;
        for (int slot = 0; slot < slotCount; slot++) {
            if (items[slot] != FREE) {
                int x = spreadBits((int) ((boxes[4 * slot] - corners.xMin) * scale));
                int y = spreadBits((int) ((boxes[4 * slot + 1] - corners.yMin) * scale));
                keys[count++] = ((long) (x | (y << 1)) << 32) | slot;
            }
        }
        Arrays.sort(keys, 0, count);

        System.arraycopy(items, 0, oldItems, 0, slotCount);
        System.arraycopy(boxes, 0, oldBoxes, 0, 4 * slotCount);
        for (int slot = 0; slot < count; slot++) {
            int from = (int) keys[slot];
            items[slot] = oldItems[from];
            System.arraycopy(oldBoxes, 4 * from, boxes, 4 * slot, 4);
            owner.moved(items[slot], slot);
        }
        clearBoxes(boxes, count, slotCount);
        slotCount = count;
        freeSlots.clear();
        encloseAll();
        wastedTests = 0;
        changesSinceSort = 0;
    }

    /** Moves each of the low 15 bits to twice its place. */
    private static int spreadBits(int value) {
        int bits = value & 0x7FFF;
        bits = (bits | (bits << 8)) & 0x00FF00FF;
        bits = (bits | (bits << 4)) & 0x0F0F0F0F;
        bits = (bits | (bits << 2)) & 0x33333333;
        return (bits | (bits << 1)) & 0x55555555;
    }

    private static void store(float[] boxes, int index, float xMin, float yMin, float xMax, float yMax) {
        int at = 4 * index;
        boxes[at] = xMin;
        boxes[at + 1] = yMin;
        boxes[at + 2] = xMax;
        boxes[at + 3] = yMax;
    }

    private static void clearBoxes(float[] boxes, int from, int to) {
        float far = Float.POSITIVE_INFINITY;
        for (int index = from; index < to; index++) {
            store(boxes, index, far, far, -far, -far);
        }
    }
}
