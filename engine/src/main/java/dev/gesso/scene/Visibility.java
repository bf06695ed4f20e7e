package dev.gesso.scene;

import dev.gesso.internal.order.Section;
import dev.gesso.internal.util.Lists;
import java.util.ArrayList;
import java.util.List;

/**
 * Carries out {@link Node#setVisible}, at a cost that does not grow with the subtree.
 *
 * <p>A small subtree is <em>blanked</em>: each of its graphics is hidden on its own, and leaves the raycast index. A large one gets a
 * {@link Section} of the draw order and a space, and keeps both. Drawing then jumps over the section, and raycasts over the space's zone.
 *
 * <p>Canvases and {@link VisibilityListener}s are <em>watchers</em>, which must be told. Each node knows which of its children lead to
 * one, so no other is visited.
 */
final class Visibility {
    /** Each end of a section leaves a block of entries partly empty, which a subtree with no more nodes is not worth. */
    private static final int MAX_BLANKED = 32;

    private final Ui ui;
    private final List<Node> unvisited = new ArrayList<>();

    /** Listeners may change the tree, so each walk lists them on this stack before any is told. */
    private final List<UIBehaviour> listeners = new ArrayList<>();

    Visibility(Ui ui) {
        this.ui = ui;
    }

    void set(Node node, boolean visible) {
        try (var held = ui.threads.hold()) {
            if (!visible && node.section() == null && isLarge(node)) {
                node.setSection(new Section());
                ui.transforms.giveSpace(node);
                ui.drawnTree.syncSection(node);
            }
            node.setVisibleSelf(visible);
            Section section = node.section();
            if (section != null) {
                ui.drawData.order.setHidden(section, !visible);
            } else {
                for (Node below = node; below != null; ) {
                    below = below.nextWithin(node, below.inheritBlanking());
                }
            }
            if (node.hasWatcherWithin() && (node.isRoot() || node.parent.isVisibleInHierarchy())) {
                tellWatchers(node);
            }
        }
    }

    /** Follows a change to {@link Node#isVisibleInHierarchy()}. */
    void tellWatchers(Node top) {
        int start = listeners.size();
        unvisited.add(top);
        while (!unvisited.isEmpty()) {
            Node node = unvisited.remove(unvisited.size() - 1);
            for (UIBehaviour component = node.firstComponent; component != null; component = component.next) {
                if (component instanceof Canvas canvas) {
                    canvas.followVisibility();
                } else if (component instanceof VisibilityListener) {
                    listeners.add(component);
                }
            }
            List<Node> watched = node.children == null ? List.of() : node.children.withWatchers();
            for (int i = watched.size() - 1; i >= 0; i--) {
                if (watched.get(i).isVisibleSelf()) {
                    unvisited.add(watched.get(i));
                }
            }
        }
        for (int i = start, end = listeners.size(); i < end; i++) {
            ui.events.run(listeners.get(i), Events.VISIBILITY);
        }
        Lists.truncate(listeners, start);
    }

    private static boolean isLarge(Node top) {
        int count = 0;
        for (Node node = top; node != null && count <= MAX_BLANKED; node = node.nextWithin(top, true)) {
            count++;
        }
        return count > MAX_BLANKED;
    }
}
