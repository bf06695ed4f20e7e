package dev.gesso.scene;

import dev.gesso.internal.order.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A node's children, linked through the children themselves so that adding and removing take constant time. Indices are
 * found from the nearest of the two ends and the last child looked up, so a loop over them takes constant time too. Once
 * long searches have cost as much as a {@link SiblingIndex} does, the list keeps one.
 */
final class Children {
    /** A search of no more steps is as quick as one in the index. */
    private static final int SHORT_SEARCH = 12;

    /** Adding a child to the index costs about as much as this many steps. */
    private static final int STEPS_PER_ENTRY = 2;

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

    /** The steps that searches and the index have taken along the list, by which tests judge them. */
    long searchSteps;

    private int longSearchSteps;
    private @Nullable SiblingIndex index;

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

    Node get(int wanted) {
        Objects.checkIndex(wanted, count);
        Node from = cursor;
        int steps = wanted - cursorIndex;
        if (from == null || Math.abs(steps) > Math.min(wanted, count - 1 - wanted)) {
            boolean fromStart = wanted < count / 2;
            from = Objects.requireNonNull(fromStart ? first : last);
            steps = fromStart ? wanted : wanted + 1 - count;
        }
        SiblingIndex shortcut = indexFor(Math.abs(steps));
        Node found = shortcut == null ? step(from, steps) : shortcut.get(wanted);
        cursor = found;
        cursorIndex = wanted;
        return found;
    }

    int indexOf(Node child) {
        Node before = child;
        Node after = child;
        int steps = 0;
        for (;
                before != cursor && after != cursor && before.previousSibling != null && after.nextSibling != null;
                steps++) {
            if (index != null && steps > 0) {
                cursor = child;
                cursorIndex = index.indexOf(child);
                return cursorIndex;
            }
            before = before.previousSibling;
            after = after.nextSibling;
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

    /** Returns whether a child comes before another. */
    boolean precedes(Node child, Node other) {
        return index != null ? index.precedes(child, other) : indexOf(other) > indexOf(child);
    }

    /** Returns the nearest child before one that is itself active. */
    @Nullable Node activeBefore(Node child) {
        Node node = child.previousSibling;
        if (node != null && index != null) {
            return index.activeUpTo(node);
        }
        int steps = 0;
        for (; node != null && !node.isActiveSelf(); steps++) {
            node = node.previousSibling;
        }
        searched(steps);
        return node;
    }

    void activeChanged(Node child) {
        if (index != null) {
            index.activeChanged(child);
        }
    }

    void append(Node child) {
        count++;
        insert(last, child, null);
    }

    /** Moves a child to an index, and returns whether it was elsewhere. */
    boolean move(Node child, int wanted) {
        Node displaced = get(wanted);
        if (displaced == child) {
            return false;
        }
        boolean comesFromBefore = wanted == count - 1 || (wanted > 0 && precedes(child, displaced));
        takeOut(child);
        if (comesFromBefore) {
            insert(displaced, child, displaced.nextSibling);
        } else {
            insert(displaced.previousSibling, child, displaced);
        }
        cursor = child;
        cursorIndex = wanted;
        return true;
    }

    void remove(Node child) {
        if (index != null && count <= SHORT_SEARCH) {
            index = null;
            longSearchSteps = 0;
        }
        cursor = cursor == child ? child.nextSibling : null;
        takeOut(child);
        child.previousSibling = null;
        child.nextSibling = null;
        count--;
    }

    /** Returns the child so many places after another, or before it. */
    Node step(Node from, int places) {
        Node node = from;
        for (int i = 0; i < places; i++) {
            node = Objects.requireNonNull(node.nextSibling);
        }
        for (int i = 0; i > places; i--) {
            node = Objects.requireNonNull(node.previousSibling);
        }
        searchSteps += Math.abs(places);
        return node;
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

    /** Returns the index, if a search of so many steps should use it. */
    private @Nullable SiblingIndex indexFor(int steps) {
        if (steps > SHORT_SEARCH && index == null) {
            longSearchSteps += steps;
            if (longSearchSteps > STEPS_PER_ENTRY * count) {
                index = new SiblingIndex(this);
            }
        }
        return steps > SHORT_SEARCH ? index : null;
    }

    private void searched(int steps) {
        searchSteps += steps;
        indexFor(steps);
    }

    private void insert(@Nullable Node previous, Node child, @Nullable Node next) {
        checkWatchers(child);
        link(previous, child);
        link(child, next);
        if (index != null) {
            index.added(child);
        }
    }

    private void takeOut(Node child) {
        checkWatchers(child);
        if (index != null) {
            index.removing(child);
        }
        link(child.previousSibling, child.nextSibling);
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
