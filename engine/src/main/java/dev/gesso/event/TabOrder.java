package dev.gesso.event;

import dev.gesso.scene.Node;
import org.jspecify.annotations.Nullable;

/** Finds the {@link TabStop} before or after a node in the tree order of a subtree, going round at the ends. */
final class TabOrder {
    private TabOrder() {}

    static @Nullable Node next(Node root, @Nullable Node from, boolean backwards) {
        Node first = null;
        Node last = null;
        boolean passed = false;
        for (Node node = root; node != null; node = node.nextWithin(root, node.isActiveSelf())) {
            if (node == from) {
                if (backwards && last != null) {
                    return last;
                }
                passed = true;
            } else if (node.isShown() && Message.IS_TAB_STOP.send(node, node)) {
                if (passed && !backwards) {
                    return node;
                }
                first = first == null ? node : first;
                last = node;
            }
        }
        return backwards ? last : first;
    }
}
