package dev.gesso.layout;

import dev.gesso.scene.Node;
import java.util.Arrays;
import java.util.Objects;

/** What a group knows of its node's children: which take part, which must be asked again, and which have changed. */
final class LayoutChildren {
    private static final int[] NONE = {};

    /** All of the node's children, as of the last {@link #collect}. */
    final ChildRecords records = new ChildRecords();

    private final LayoutGroup group;

    /** The sibling index of each child that takes part. */
    private int[] members = NONE;

    private int size;

    private final IndexRange staleWidths = new IndexRange();
    private final IndexRange staleHeights = new IndexRange();
    private final IndexRange changedWidths = new IndexRange();
    private final IndexRange changedHeights = new IndexRange();

    private int treeEdits;
    private boolean mustRescan = true;

    LayoutChildren(LayoutGroup group) {
        this.group = group;
    }

    int size() {
        return size;
    }

    LayoutChild get(int index) {
        return records.get(members[Objects.checkIndex(index, size)]);
    }

    /** Returns the members that have changed along an axis since they were last arranged. It starts no later than their end. */
    IndexRange changed(Axis axis) {
        return axis == Axis.HORIZONTAL ? changedWidths : changedHeights;
    }

    /** Returns false from when the node's children change until they are collected. */
    boolean areCurrent() {
        return treeEdits == 0 && !mustRescan;
    }

    /** Counts an edit: a child was added, removed, reordered, activated or deactivated. */
    void treeEdited() {
        treeEdits++;
        Node parent = group.node();
        if (!areOnlyAppended() && parent.childCount() > 0) {
            // The last child may have left and come back. Its changes meanwhile went to another parent.
            LayoutChild last = records.find(parent.child(parent.childCount() - 1));
            if (last != null) {
                last.stale = Axis.BOTH_BITS;
            }
        }
    }

    void requireRescan() {
        mustRescan = true;
    }

    /** Forgets every child. */
    void clear() {
        records.clear();
        size = 0;
        requireRescan();
    }

    void markStale(LayoutChild child, Axis axis) {
        child.stale |= axis.bit();
        if (child.isMember()) {
            stale(axis).add(child.index);
        }
    }

    void markAllStale() {
        for (int i = 0; i < records.count(); i++) {
            records.get(i).stale = Axis.BOTH_BITS;
        }
        requireRescan();
    }

    /** Notes that a member must be placed again along an axis, whatever its neighbours do. */
    void markAltered(LayoutChild child, Axis axis) {
        child.altered |= axis.bit();
        changed(axis).add(child.index);
    }

    /** Brings the members up to date with the tree, and keeps what is known of those that were there before. */
    void collect() {
        if (areCurrent()) {
            return;
        }
        int known = records.count();
        if (areOnlyAppended()) {
            records.append(group);
            enlist(known);
        } else {
            records.reorder(group);
            staleWidths.clear();
            staleHeights.clear();
            enlist(0);
        }
        treeEdits = 0;
        mustRescan = false;
    }

    /** Asks the stale members what they want along an axis. One that fails keeps its last answer. */
    void remeasure(Axis axis) {
        IndexRange range = stale(axis);
        int from = range.from;
        int to = Math.min(range.to, size());
        range.clear();
        for (int i = from; i < to; i++) {
            if (!areCurrent()) {
                range.addAll();
                return;
            }
            LayoutChild child = get(i);
            try {
                if (child.remeasure(axis)) {
                    markAltered(child, axis);
                }
            } catch (Throwable failure) {
                group.ui().reportProblem(group, "failed to measure " + child.node(), failure);
            }
        }
    }

    /** If the count rose by one for each edit, every edit appended a child, and the known ones are unchanged. */
    private boolean areOnlyAppended() {
        return records.count() == 0 || (!mustRescan && group.node().childCount() - records.count() == treeEdits);
    }

    /** Numbers the members from a sibling index on. Those that are stale, moved or renumbered count as changed. */
    private void enlist(int first) {
        int count = records.count();
        if (members.length < count) {
            members = Arrays.copyOf(members, Math.max(count, 2 * members.length));
        }
        int oldSize = size;
        int index = first == 0 ? 0 : size;
        for (int i = first; i < count; i++) {
            LayoutChild child = records.get(i);
            child.siblingIndex = i;
            child.stale |= child.isMember() ? 0 : Axis.BOTH_BITS;
            // One that starts to ignore layout says so, which makes it stale.
            if (child.stale == 0 ? !child.node().isActiveSelf() : !LayoutChild.takesPart(child.node())) {
                child.index = LayoutChild.LEFT_OUT;
                continue;
            }
            if (child.stale != 0) {
                staleWidths.add(index);
                staleHeights.add(index);
            }
            if (child.stale != 0 || child.wasMoved()) {
                child.altered = Axis.BOTH_BITS;
                markChanged(index);
            } else if (child.index != index) {
                markChanged(index);
            }
            child.index = index;
            members[index++] = i;
        }
        size = index;
        if (size < oldSize) {
            markChanged(size);
        }
    }

    private void markChanged(int index) {
        changedWidths.add(index);
        changedHeights.add(index);
    }

    private IndexRange stale(Axis axis) {
        return axis == Axis.HORIZONTAL ? staleWidths : staleHeights;
    }
}
