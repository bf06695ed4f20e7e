package dev.gesso.benchmark.corner;

import dev.gesso.animation.Tween;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.material.BlendMode;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.Material;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Changes to graphics: their kinds, effects, masks, materials and tweens. */
final class PaintCorners {
    private PaintCorners() {}

    /** Gives every graphic a new size, and so a new mesh. */
    static IntConsumer resizeAll(Node screen, int n, Consumer<Node> decorator) {
        Grid grid = new Grid(screen, n, decorator);
        return frame -> {
            for (Node node : grid.nodes) {
                node.setSize(20 + frame % 2, 20);
            }
        };
    }

    static Consumer<Node> image(Image.Type type) {
        return node -> node.add(new Image(Grid.SPRITE, type)).setFillAmount(0.7f);
    }

    static void addBox(Node node) {
        node.add(new Box(BoxStyle.PLAIN.withCornerRadius(4).withBorder(1, 0x000000FF)));
    }

    static Consumer<Node> imageWith(Supplier<UIBehaviour> component) {
        return node -> {
            Grid.addImage(node);
            node.add(component.get());
        };
    }

    /** An image with a mask, and another under it. */
    static Consumer<Node> masked(Supplier<UIBehaviour> mask) {
        return imageWith(mask).andThen(node -> Grid.addImage(node.createChild("content")));
    }

    static IntConsumer moveAll(Grid grid) {
        return frame -> {
            for (int i = 0; i < grid.nodes.length; i++) {
                grid.shift(i, frame % 7 / 16f);
            }
        };
    }

    /** Scales the parent up and down by 5%, as a window that pops up does. */
    static IntConsumer pulse(Grid grid) {
        return frame -> {
            float scale = 1.001f + Math.abs(frame % 32 - 16) / 320f;
            grid.parent.setLocalScale(scale, scale);
        };
    }

    /** Returns images of which every other is additive, so that only reordering keeps the draws few. */
    static Grid alternating(Node screen, int n) {
        Grid grid = Grid.ofImages(screen, n);
        Material additive = Material.of(BlendMode.ADDITIVE);
        for (int i = 1; i < n; i += 2) {
            Objects.requireNonNull(grid.nodes[i].graphic()).setMaterial(additive);
        }
        return grid;
    }

    /** Takes one node across its row, over its neighbours. */
    static IntConsumer dragOne(Grid grid) {
        return frame -> grid.shift(grid.nodes.length / 2, Math.abs(frame % 128 - 64) / 16f);
    }

    static IntConsumer tweenAll(Grid grid) {
        for (Node node : grid.nodes) {
            node.ui().tweens().move(node, 0, 0, 1).setRepeat(Tween.FOREVER, true);
        }
        return frame -> {};
    }

    /** Starts a tween on every node, in place of the one that is running. */
    static IntConsumer retweenAll(Grid grid) {
        return frame -> {
            for (Node node : grid.nodes) {
                Objects.requireNonNull(node.graphic()).crossFadeAlpha(frame % 2, 1, false);
            }
        };
    }
}
