package dev.gesso.layout;

import dev.gesso.scene.Node;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link LayoutChild} for each child of a group's node, in their order as of the last update of this. */
final class ChildRecords {
    /** Among so few, a search is quicker than a hash. */
    private static final int FEW = 8;

    private static final @Nullable LayoutChild[] NONE = {};

    /** Past the count there may be vacant records; see {@link #clear}. */
    private @Nullable LayoutChild[] records = NONE;

    private int count;

    /** Has no record in use, and is swapped with {@link #records} by {@link #reorder}. */
    private @Nullable LayoutChild[] spare = NONE;

    private @Nullable IdentityHashMap<Node, LayoutChild> byNode;

    /** Where {@link #find} looks first. */
    private int likely;

    int count() {
        return count;
    }

    LayoutChild get(int siblingIndex) {
        return Objects.requireNonNull(records[siblingIndex]);
    }

    /** Says that a child is about to be looked for. */
    void expect(LayoutChild child) {
        likely = child.siblingIndex;
    }

    @Nullable LayoutChild find(Node node) {
        return isAt(likely, node) ? records[likely] : search(node);
    }

    /** Follows the tree, where children have only been appended. */
    void append(LayoutGroup group) {
        Node parent = group.node();
        if (records.length < parent.childCount()) {
            records = Arrays.copyOf(records, Math.max(parent.childCount(), 2 * count));
        }
        for (Node node = count < parent.childCount() ? parent.child(count) : null;
                node != null;
                node = node.nextSibling()) {
            records[count] = assign(records[count], group, node);
            count++;
        }
        indexIfMany();
    }

    /** Follows the tree after any edits. Runs of children that are still neighbours need no search, and are copied whole. */
    void reorder(LayoutGroup group) {
        Node parent = group.node();
        if (spare.length < parent.childCount()) {
            spare = new LayoutChild[Math.max(parent.childCount(), records.length)];
        }
        int filled = 0;
        int runStart = 0;
        int runEnd = 0;
        for (Node node = parent.firstChild(); node != null; node = node.nextSibling()) {
            if (isAt(runEnd, node)) {
                runEnd++;
                continue;
            }
            filled = moveToSpare(runStart, runEnd, filled);
            LayoutChild known = search(node);
            if (known == null) {
                spare[filled++] = assign(null, group, node);
                runStart = runEnd;
            } else {
                runStart = known.siblingIndex;
                runEnd = runStart + 1;
            }
        }
        filled = moveToSpare(runStart, runEnd, filled);
        dropRest();
        var emptied = records;
        records = spare;
        spare = emptied;
        count = filled;
        indexIfMany();
    }

    /** Lets go of every child. The records stay for {@link #append}, so that switching a screen off and on makes no garbage. */
    void clear() {
        for (int i = 0; i < count; i++) {
            get(i).vacate();
        }
        count = 0;
        if (byNode != null) {
            byNode.clear();
        }
    }

    private boolean isAt(int index, Node node) {
        LayoutChild child = index < count ? records[index] : null;
        return child != null && child.node() == node;
    }

    private @Nullable LayoutChild search(Node node) {
        if (byNode != null) {
            return byNode.get(node);
        }
        for (int i = 0; i < count; i++) {
            if (isAt(i, node)) {
                return records[i];
            }
        }
        return null;
    }

    private LayoutChild assign(@Nullable LayoutChild vacant, LayoutGroup group, Node node) {
        LayoutChild child = vacant == null ? new LayoutChild(group, node) : vacant.reuseFor(node);
        if (byNode != null) {
            byNode.put(node, child);
        }
        return child;
    }

    /** Returns how many the spare array then holds. */
    private int moveToSpare(int from, int to, int filled) {
        System.arraycopy(records, from, spare, filled, to - from);
        Arrays.fill(records, from, to, null);
        return filled + to - from;
    }

    private void dropRest() {
        for (int i = 0; i < count; i++) {
            LayoutChild gone = records[i];
            if (gone != null) {
                records[i] = null;
                if (byNode != null) {
                    byNode.remove(gone.node());
                }
            }
        }
    }

    private void indexIfMany() {
        if (byNode == null && count > FEW) {
            byNode = new IdentityHashMap<>(count);
            for (int i = 0; i < count; i++) {
                byNode.put(get(i).node(), get(i));
            }
        }
    }
}
