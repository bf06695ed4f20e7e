package dev.gesso.scene;

import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An index of a long list of children, as a splay tree that counts them, and the active ones. Each operation takes logarithmic
 * time, amortised, and a loop over neighbours takes constant time. Few lists need one, so a node has no field for it.
 */
final class SiblingTree {
    /** Its links lead to {@link #none} where there is no entry. */
    private static final class Entry {
        @Nullable Node node;

        Entry parent = this;
        Entry left = this;
        Entry right = this;
        int count;
        int activeCount;
    }

    private final IdentityHashMap<Node, Entry> entries;
    private final Entry none = new Entry();
    private Entry root = none;

    /** Removed entries, linked by their parents, so that moving children about makes no garbage. */
    private Entry spare = none;

    SiblingTree(@Nullable Node first, int count) {
        entries = new IdentityHashMap<>(count);
        for (Node node = first; node != null; node = node.nextSibling) {
            insertAfter(node.previousSibling, node);
        }
    }

    Node get(int index) {
        Entry entry = root;
        int rest = index;
        while (rest != entry.left.count) {
            if (rest < entry.left.count) {
                entry = entry.left;
            } else {
                rest -= entry.left.count + 1;
                entry = entry.right;
            }
        }
        return nodeOf(splay(entry));
    }

    int indexOf(Node child) {
        return find(child).left.count;
    }

    @Nullable Node activeBefore(Node child) {
        Entry entry = find(child).left;
        if (entry.activeCount == 0) {
            return null;
        }
        while (entry.right.activeCount > 0 || !nodeOf(entry).isActiveSelf()) {
            entry = entry.right.activeCount > 0 ? entry.right : entry.left;
        }
        return nodeOf(splay(entry));
    }

    void activeChanged(Node child) {
        recount(find(child));
    }

    /** Inserts a child after another, or first. */
    void insertAfter(@Nullable Node previous, Node child) {
        Entry entry = spare == none ? new Entry() : spare;
        spare = spare.parent;
        entry.node = child;
        entry.parent = none;
        entries.put(child, entry);
        if (previous == null) {
            join(none, entry, root);
        } else {
            Entry before = find(previous);
            Entry after = before.right;
            join(before.left, before, none);
            join(before, entry, after);
        }
        root = entry;
    }

    void remove(Node child) {
        Entry entry = find(child);
        entries.remove(child);
        root = entry.left == none ? entry.right : entry.left;
        root.parent = none;
        if (entry.left != none) {
            get(root.count - 1);
            join(root.left, root, entry.right);
        }
        entry.node = null;
        entry.parent = spare;
        spare = entry;
    }

    /** Returns a child's entry, which is then the root. */
    private Entry find(Node child) {
        return splay(Objects.requireNonNull(entries.get(child)));
    }

    private Entry splay(Entry entry) {
        while (entry.parent != none) {
            Entry parent = entry.parent;
            if (parent.parent != none) {
                boolean inLine = (parent.left == entry) == (parent.parent.left == parent);
                raise(inLine ? parent : entry);
            }
            raise(entry);
        }
        root = entry;
        return entry;
    }

    /** Rotates an entry into its parent's place. */
    private void raise(Entry entry) {
        Entry parent = entry.parent;
        Entry above = parent.parent;
        if (parent.left == entry) {
            join(entry.right, parent, parent.right);
            join(entry.left, entry, parent);
        } else {
            join(parent.left, parent, entry.left);
            join(parent, entry, entry.right);
        }
        entry.parent = above;
        if (above.left == parent) {
            above.left = entry;
        } else if (above.right == parent) {
            above.right = entry;
        }
    }

    private void join(Entry left, Entry entry, Entry right) {
        entry.left = left;
        entry.right = right;
        if (left != none) {
            left.parent = entry;
        }
        if (right != none) {
            right.parent = entry;
        }
        recount(entry);
    }

    private static void recount(Entry entry) {
        entry.count = entry.left.count + 1 + entry.right.count;
        entry.activeCount = entry.left.activeCount + (nodeOf(entry).isActiveSelf() ? 1 : 0) + entry.right.activeCount;
    }

    private static Node nodeOf(Entry entry) {
        return Objects.requireNonNull(entry.node);
    }
}
