package dev.gesso.benchmark.corner;

import static dev.gesso.benchmark.scenario.BaseScene.SCREEN_HEIGHT;
import static dev.gesso.benchmark.scenario.BaseScene.SCREEN_WIDTH;

import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Changes to the tree's shape. */
final class TreeCorners {
    private static final int MAX_CHAIN = 4000;

    private TreeCorners() {}

    /** Destroys the last frame's screen, and builds another. */
    static IntConsumer rebuild(Node screen, Consumer<Node> builder) {
        Node[] page = {screen.createChild("page")};
        return frame -> {
            page[0].destroy();
            page[0] = screen.createChild("page");
            builder.accept(page[0]);
        };
    }

    static IntConsumer blink(Node node) {
        return frame -> node.setActive(frame % 2 == 0);
    }

    /** Hides or shows one node in so many. */
    static IntConsumer flipVisibility(int step, Node... nodes) {
        return frame -> {
            for (int i = frame % step; i < nodes.length; i += step) {
                nodes[i].setVisible(!nodes[i].isVisibleSelf());
            }
        };
    }

    static void badge(Node node) {
        Grid.addImage(node);
        node.createChild("label").add(new Text("+25 XP"));
    }

    static IntConsumer hideOne(Grid grid) {
        return frame -> {
            grid.pick(frame - 1).setActive(true);
            grid.pick(frame).setActive(false);
        };
    }

    static IntConsumer showOne(Grid grid) {
        for (Node node : grid.nodes) {
            node.setActive(false);
        }
        return frame -> {
            grid.pick(frame - 1).setActive(false);
            grid.pick(frame).setActive(true);
        };
    }

    static IntConsumer reparentAll(Node screen, int n) {
        Node moved = Grid.ofImages(screen, n).parent;
        Node[] homes = {screen.createChild("left"), screen.createChild("right")};
        return frame -> moved.setParent(homes[frame % 2]);
    }

    static IntConsumer reparentOne(Node screen, int n) {
        Grid grid = Grid.ofImages(screen, n);
        Node hand = screen.createChild("hand");
        return frame -> {
            grid.pick(frame - 1).setParent(grid.parent);
            grid.pick(frame).setParent(hand);
        };
    }

    static IntConsumer raiseOne(Grid grid) {
        return frame -> grid.pick(frame).setAsLastSibling();
    }

    static IntConsumer reorderOne(Grid grid) {
        return frame -> grid.pick(frame).setSiblingIndex(grid.index(frame * 31 + 5));
    }

    /** Gives every node its index in a new order, first to last, as a list is sorted. */
    static IntConsumer sortAll(Grid grid) {
        return frame -> {
            for (int i = 0; i < grid.nodes.length; i++) {
                (frame % 2 == 0 ? grid.nodes[i] : grid.pick(i)).setSiblingIndex(i);
            }
        };
    }

    static IntConsumer resizeWindow(Node screen) {
        return frame -> screen.ui().setScreenSize(SCREEN_WIDTH - frame % 64, SCREEN_HEIGHT - frame % 64);
    }

    static IntConsumer resizeStretched(Node screen, int n) {
        new Grid(screen, n, node -> Grid.addImage(node.snapTo(AnchorPreset.STRETCH)))
                .parent.snapTo(AnchorPreset.STRETCH);
        return resizeWindow(screen);
    }

    /** Returns the last of a chain of images, each the child of the one before. */
    static Node chain(Node top, int n) {
        Node node = top;
        for (int i = 0; i < Math.min(n, MAX_CHAIN); i++) {
            node = node.createChild("link").setAnchoredPosition(0.1f, 0);
            Grid.addImage(node);
        }
        return node;
    }

    static IntConsumer moveChainEnds(Node screen, int n) {
        Node top = screen.createChild("top");
        Node leaf = chain(top, n);
        return frame -> {
            top.setAnchoredPosition(frame % 64, 0);
            leaf.setAnchoredPosition(0, frame % 64);
        };
    }

    /** Returns canvases that are sorted on their own, with an image each. */
    static Grid canvases(Node screen, int n) {
        return new Grid(screen, n, node -> {
            node.add(new Canvas()).setOverrideSorting(true);
            Grid.addImage(node.createChild("image").setSize(8, 8));
        });
    }

    static IntConsumer moveOne(Grid grid) {
        return frame -> grid.shift(grid.index(frame), frame % 7 / 16f);
    }
}
