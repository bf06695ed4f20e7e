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

    void insert(Node child, int index) {
        Node next = index == count ? null : get(index);
        Node previous = next == null ? last : next.previousSibling;
        link(previous, child);
        link(child, next);
        count++;
        if (next != null) {
            cursor = child;
        }
    }

    void remove(Node child) {
        if (cursor == child) {
            cursor = child.nextSibling;
        } else if (cursor != null) {
            cursor = null;
        }
        link(child.previousSibling, child.nextSibling);
        child.previousSibling = null;
        child.nextSibling = null;
        count--;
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
