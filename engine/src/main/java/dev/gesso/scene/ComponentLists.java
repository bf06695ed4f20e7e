package dev.gesso.scene;

import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Adds to and removes from nodes' lists of components, in constant time. A list is linked forwards only, which keeps nodes and
 * graphics small, and nearly all are short enough to walk. The backward links of a long one are kept here.
 */
final class ComponentLists {
    private static final int LONGEST_WALK = 32;

    /** For each long list, the component before each one. Null stands for both ends, so it leads to the last. */
    private final IdentityHashMap<Node, IdentityHashMap<@Nullable UIBehaviour, @Nullable UIBehaviour>> backLinks =
            new IdentityHashMap<>();

    void append(Node node, UIBehaviour component) {
        UIBehaviour last = node.firstComponent;
        if (last == null) {
            node.firstComponent = component;
            return;
        }
        for (int steps = 0; last.next != null && !last.isInLongList(); last = last.next) {
            if (++steps == LONGEST_WALK) {
                index(node);
            }
        }
        if (last.isInLongList()) {
            var before = Objects.requireNonNull(backLinks.get(node));
            last = Objects.requireNonNull(before.put(null, component));
            before.put(component, last);
            component.setInLongList(true);
        }
        last.next = component;
    }

    /** Returns false if the component has been removed already. */
    boolean remove(Node node, UIBehaviour component) {
        UIBehaviour previous = null;
        if (component.isInLongList()) {
            previous = dropFromIndex(node, component);
        } else {
            for (UIBehaviour other = node.firstComponent; other != component; other = other.next) {
                if (other == null || other.isInLongList()) {
                    return false;
                }
                previous = other;
            }
        }
        if (previous == null) {
            node.firstComponent = component.next;
        } else {
            previous.next = component.next;
        }
        return true;
    }

    private void index(Node node) {
        IdentityHashMap<@Nullable UIBehaviour, @Nullable UIBehaviour> before = new IdentityHashMap<>();
        for (UIBehaviour component = node.firstComponent; component != null; component = component.next) {
            before.put(component.next, component);
            component.setInLongList(true);
        }
        backLinks.put(node, before);
    }

    /** Returns the component before the dropped one. */
    private @Nullable UIBehaviour dropFromIndex(Node node, UIBehaviour component) {
        var before = Objects.requireNonNull(backLinks.get(node));
        UIBehaviour previous = before.remove(component);
        before.put(component.next, previous);
        component.setInLongList(false);
        if (previous == null && component.next == null) {
            backLinks.remove(node);
        }
        return previous;
    }
}
