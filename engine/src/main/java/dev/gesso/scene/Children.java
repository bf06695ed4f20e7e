package dev.gesso.scene;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A node's children, linked through the children themselves so that adding and removing take constant time. Indices are
 * found from the nearest of the two ends and the last child looked up, so a loop over them takes constant time too.
 */
final class Children {
    @Nullable
    Node first;

    @Nullable
    Node last;

    int count;

    /** How many records moving the parent would rewrite if it had no space; see {@link Transforms}. */
    int load;

    // How many children depend on the parent's width, and on its height. A list that grows at its far end has none.
    private int dependOnWidth;
    private int dependOnHeight;

    private @Nullable Node cursor;
    private int cursorIndex;

    Node get(int index) {
        Objects.checkIndex(index, count);
        if (cursor == null || Math.abs(index - cursorIndex) > Math.min(index, count - 1 - index)) {
            boolean fromStart = index < count / 2;
            cursor = fromStart ? first : last;
            cursorIndex = fromStart ? 0 : count - 1;
        }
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
        return cursorIndex;
    }

    void append(Node child) {
        link(last, child);
        link(child, null);
        count++;
        recount(child, child.dependentAxes());
    }

    /** Moves a child to an index, and returns whether it was elsewhere. */
    boolean move(Node child, int index) {
        Node displaced = get(index);
        if (displaced == child) {
            return false;
        }
        boolean comesFromBefore = indexOf(child) < index;
        link(child.previousSibling, child.nextSibling);
        Node previous = comesFromBefore ? displaced : displaced.previousSibling;
        Node next = comesFromBefore ? displaced.nextSibling : displaced;
        link(previous, child);
        link(child, next);
        cursorIndex = index;
        return true;
    }

    void remove(Node child) {
        cursor = cursor == child ? child.nextSibling : null;
        link(child.previousSibling, child.nextSibling);
        child.previousSibling = null;
        child.nextSibling = null;
        count--;
        recount(child, 0);
    }

    /** Records along which axes a child now depends on the parent's size. */
    void recount(Node child, int axes) {
        dependOnWidth += Integer.signum(axes & Node.X_AXIS) - Integer.signum(child.flags & Node.X_AXIS);
        dependOnHeight += Integer.signum(axes & Node.Y_AXIS) - Integer.signum(child.flags & Node.Y_AXIS);
        child.flags = (child.flags & ~Node.BOTH_AXES) | axes;
    }

    boolean dependOn(int axes) {
        return ((axes & Node.X_AXIS) != 0 && dependOnWidth > 0) || ((axes & Node.Y_AXIS) != 0 && dependOnHeight > 0);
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
