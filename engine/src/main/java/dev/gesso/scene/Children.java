package dev.gesso.scene;

import dev.gesso.internal.order.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A node's children, linked through the children themselves so that adding and removing take constant time. Indices are
 * found from the nearest of the two ends and the last child looked up, so a loop over them takes constant time too. Once
 * long searches have cost as much as a {@link SiblingTree} does, the list keeps one, and searches take logarithmic time.
 */
final class Children {
    /** A search of no more steps is as quick as one in the tree. */
    private static final int SHORT_SEARCH = 64;

    /** Adding a child to the tree costs about as much as this many steps. */
    private static final int STEPS_PER_ENTRY = 16;

    @Nullable Node first;

    @Nullable Node last;

    int count;

    /** How many records moving the parent would rewrite if it had no space; see {@link Transforms}. */
    int load;

    /** Holds the parent's subtree in the draw order, once that has been hidden while it was large. */
    @Nullable Section section;

    // How many children depend on the parent's width, and on its height. A list that grows at its far end has none.
    private int dependOnWidth;
    private int dependOnHeight;

    private @Nullable Node cursor;
    private int cursorIndex;

    /** The steps that long searches have taken along the list. */
    long searchSteps;

    private @Nullable SiblingTree tree;

    private @Nullable List<Node> withWatchers;
    private boolean watchersKnown;

    /** Returns the children that may have a watcher of their {@link Visibility} on or below them, in order. */
    List<Node> withWatchers() {
        if (withWatchers == null) {
            withWatchers = new ArrayList<>();
        }
        for (Node child = first; child != null && !watchersKnown; child = child.nextSibling) {
            if (child.hasWatcherWithin()) {
                withWatchers.add(child);
            }
        }
        watchersKnown = true;
        return withWatchers;
    }

    /** Follows a child coming, going, moving or gaining a watcher. */
    void checkWatchers(Node child) {
        if (withWatchers != null && child.hasWatcherWithin()) {
            withWatchers.clear();
            watchersKnown = false;
        }
    }

    Node get(int index) {
        Objects.checkIndex(index, count);
        if (tree != null) {
            return tree.get(index);
        }
        if (cursor == null || Math.abs(index - cursorIndex) > Math.min(index, count - 1 - index)) {
            boolean fromStart = index < count / 2;
            cursor = fromStart ? first : last;
            cursorIndex = fromStart ? 0 : count - 1;
        }
        searched(Math.abs(index - cursorIndex));
        Node node = Objects.requireNonNull(cursor);
        for (; cursorIndex < index; cursorIndex++) {
            node = Objects.requireNonNull(node.nextSibling);
        }
        for (; cursorIndex > index; cursorIndex--) {
            node = Objects.requireNonNull(node.previousSibling);
        }
        cursor = node;
        return node;
    }

    int indexOf(Node child) {
        if (tree != null) {
            return tree.indexOf(child);
        }
        Node before = child;
        Node after = child;
        int steps = 0;
        while (before != cursor && after != cursor && before.previousSibling != null && after.nextSibling != null) {
            before = before.previousSibling;
            after = after.nextSibling;
            steps++;
        }
        if (before == cursor || after == cursor) {
            cursorIndex += before == cursor ? steps : -steps;
        } else {
            cursorIndex = before.previousSibling == null ? steps : count - 1 - steps;
        }
        cursor = child;
        searched(steps);
        return cursorIndex;
    }

    /** Returns the nearest child before one that is itself active. */
    @Nullable Node activeBefore(Node child) {
        Node node = child.previousSibling;
        int steps = 0;
        for (; node != null && !node.isActiveSelf(); node = node.previousSibling) {
            if (++steps > SHORT_SEARCH && tree != null) {
                return tree.activeBefore(node);
            }
        }
        searched(steps);
        return node;
    }

    void activeChanged(Node child) {
        if (tree != null) {
            tree.activeChanged(child);
        }
    }

    void append(Node child) {
        checkWatchers(child);
        if (tree != null) {
            tree.insertAfter(last, child);
        }
        link(last, child);
        link(child, null);
        count++;
    }

    /** Moves a child to an index, and returns whether it was elsewhere. */
    boolean move(Node child, int index) {
        Node displaced = get(index);
        if (displaced == child) {
            return false;
        }
        checkWatchers(child);
        boolean comesFromBefore = index == count - 1 || (index > 0 && indexOf(child) < index);
        link(child.previousSibling, child.nextSibling);
        Node previous = comesFromBefore ? displaced : displaced.previousSibling;
        Node next = comesFromBefore ? displaced.nextSibling : displaced;
        link(previous, child);
        link(child, next);
        cursor = child;
        cursorIndex = index;
        if (tree != null) {
            tree.remove(child);
            tree.insertAfter(previous, child);
        }
        return true;
    }

    void remove(Node child) {
        checkWatchers(child);
        if (tree != null && count <= SHORT_SEARCH) {
            tree = null;
            cursor = null;
            searchSteps = 0;
        } else if (tree != null) {
            tree.remove(child);
        }
        cursor = cursor == child ? child.nextSibling : null;
        link(child.previousSibling, child.nextSibling);
        child.previousSibling = null;
        child.nextSibling = null;
        count--;
    }

    /** Follows a change in the axes along which one child depends on the parent's size. */
    void recount(int before, int axes) {
        dependOnWidth += Integer.signum(axes & Node.X_AXIS) - Integer.signum(before & Node.X_AXIS);
        dependOnHeight += Integer.signum(axes & Node.Y_AXIS) - Integer.signum(before & Node.Y_AXIS);
        assert dependOnWidth >= 0 && dependOnHeight >= 0;
    }

    boolean dependOn(int axes) {
        return ((axes & Node.X_AXIS) != 0 && dependOnWidth > 0) || ((axes & Node.Y_AXIS) != 0 && dependOnHeight > 0);
    }

    private void searched(int steps) {
        if (steps > SHORT_SEARCH) {
            searchSteps += steps;
            if (searchSteps > (long) STEPS_PER_ENTRY * count) {
                tree = new SiblingTree(first, count);
            }
        }
    }

    private void link(@Nullable Node previous, @Nullable Node next) {
        if (previous == null) {
            first = next;
        } else {
            previous.nextSibling = next;
        }
        if (next == null) {
            last = previous;
        } else {
            next.previousSibling = previous;
        }
    }
}
