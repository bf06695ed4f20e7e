package dev.gesso.layout;

import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a group knows of its node's children: which take part, which must be asked again, and which have changed. */
final class LayoutChildren {
    private final LayoutGroup group;

    /** All of the node's children, as of the last {@link #collect}. */
    private final IdentityHashMap<Node, LayoutChild> byNode = new IdentityHashMap<>();

    /** Those that take part, in order. */
    private final List<LayoutChild> members = new ArrayList<>();

    // For each axis.
    private final IndexRange[] stale = {new IndexRange(), new IndexRange()};
    private final IndexRange[] changed = {new IndexRange(), new IndexRange()};

    private int treeEdits;
    private boolean mustRescan = true;
    private int scans;

    LayoutChildren(LayoutGroup group) {
        this.group = group;
    }

    int size() {
        return members.size();
    }

    LayoutChild get(int index) {
        return members.get(index);
    }

    @Nullable LayoutChild find(Node node) {
        return byNode.get(node);
    }

    /** Returns the members that have changed along an axis since they were last arranged. */
    IndexRange changed(Axis axis) {
        return changed[axis.index()];
    }

    /** Returns false from when the node's children change until they are collected. */
    boolean areCurrent() {
        return treeEdits == 0 && !mustRescan;
    }

    /** Counts an edit: a child was added, removed, reordered, activated or deactivated. */
    void treeEdited() {
        treeEdits++;
    }

    void requireRescan() {
        mustRescan = true;
    }

    void markStale(LayoutChild child, Axis axis) {
        child.stale |= axis.bit();
        if (child.isMember()) {
            stale[axis.index()].add(child.index);
        }
    }

    void markAllStale() {
        members.forEach(child -> child.stale = Axis.BOTH_BITS);
        requireRescan();
    }

    void clear() {
        byNode.clear();
        members.clear();
        requireRescan();
    }

    /** Brings the members up to date with the tree, and keeps what is known of those that were there before. */
    void collect() {
        Node parent = group.node();
        int known = byNode.size();
        // If the count rose by one for each edit, every edit appended a child, and the known ones are unchanged.
        if (!mustRescan && parent.childCount() - known == treeEdits) {
            collectFrom(treeEdits == 0 ? null : parent.child(known));
        } else {
            rescan(parent);
        }
        treeEdits = 0;
        mustRescan = false;
    }

    /** Asks the stale members what they want along an axis. One that fails keeps its last answer. */
    void remeasure(Axis axis) {
        IndexRange range = stale[axis.index()];
        int from = range.from;
        int to = Math.min(range.to, size());
        range.clear();
        for (int i = from; i < to; i++) {
            if (!areCurrent()) {
                range.addAll();
                return;
            }
            LayoutChild child = members.get(i);
            try {
                if (child.remeasure(axis)) {
                    changed(axis).add(i);
                }
            } catch (Throwable failure) {
                group.ui().reportProblem(group, "failed to measure " + child.node(), failure);
            }
        }
    }

    private void rescan(Node parent) {
        members.clear();
        int scan = ++scans;
        collectFrom(parent.firstChild());
        if (byNode.size() > parent.childCount()) {
            byNode.values().removeIf(child -> child.scan != scan);
        }
        changed(Axis.HORIZONTAL).addAll();
        changed(Axis.VERTICAL).addAll();
    }

    private void collectFrom(@Nullable Node first) {
        for (Node node = first; node != null; node = node.nextSibling()) {
            LayoutChild child = byNode.get(node);
            if (child == null) {
                child = new LayoutChild(group, node);
                byNode.put(node, child);
            }
            child.scan = scans;
            child.stale |= child.isMember() ? 0 : Axis.BOTH_BITS;
            child.index = LayoutChild.takesPart(node) ? size() : LayoutChild.LEFT_OUT;
            if (child.isMember()) {
                members.add(child);
                for (int axis = 0; axis < 2; axis++) {
                    stale[axis].add(child.index);
                    changed[axis].add(child.index);
                }
            }
        }
    }
}
