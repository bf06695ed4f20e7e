package dev.gesso.event;

import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the {@link TabStop} before or after a node in the tree order of a subtree, going round at the ends. */
final class TabOrder {
    private TabOrder() {}

    /** Returns the nearest other stop that passes a test, which is asked of as few as can be. */
    static @Nullable Node next(Node root, @Nullable Node from, boolean backwards, Predicate<Node> test) {
        List<Node> stops = new ArrayList<>();
        int before = 0;
        for (Node node = root;
                node != null;
                node = node.nextWithin(root, node.isActiveSelf() && node.isVisibleSelf())) {
            if (node == from) {
                before = stops.size();
            } else if (node.isShown() && Message.IS_TAB_STOP.send(node, node)) {
                stops.add(node);
            }
        }
        for (int i = 0; i < stops.size(); i++) {
            Node stop = stops.get(Math.floorMod(backwards ? before - 1 - i : before + i, stops.size()));
            if (test.test(stop)) {
                return stop;
            }
        }
        return null;
    }
}
