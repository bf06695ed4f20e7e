package dev.gesso.benchmark.corner;

import static dev.gesso.benchmark.scenario.BaseScene.SCREEN_HEIGHT;
import static dev.gesso.benchmark.scenario.BaseScene.SCREEN_WIDTH;

import dev.gesso.color.Colors;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.function.Consumer;

/** Siblings in rows that fill the screen, each half as wide as its cell. */
final class Grid {
    static final Sprite SPRITE =
            Sprite.of(Texture.generate(16, 16, (x, y) -> Colors.WHITE)).withBorder(4, 4, 4, 4);

    /** A prime, so that successive picks lie far apart and reach every node. */
    private static final long STRIDE = 7919;

    final Node parent;
    final Node[] nodes;
    final float pitch;
    private final int columns;

    Grid(Node screen, int count, Consumer<Node> decorator) {
        parent = screen.createChild("grid");
        nodes = new Node[count];
        pitch = (float) Math.sqrt((double) SCREEN_WIDTH * SCREEN_HEIGHT / count);
        columns = (int) Math.ceil(SCREEN_WIDTH / pitch);
        for (int i = 0; i < count; i++) {
            nodes[i] = parent.createChild("cell").setSize(pitch / 2, pitch / 2);
            shift(i, 0);
            decorator.accept(nodes[i]);
        }
    }

    static Grid ofImages(Node screen, int count) {
        return new Grid(screen, count, Grid::addImage);
    }

    static Image addImage(Node node) {
        return node.add(new Image(SPRITE));
    }

    int index(int turn) {
        return (int) (turn * STRIDE % nodes.length);
    }

    Node pick(int turn) {
        return nodes[index(turn)];
    }

    /** Puts a node some way to the right of its place, in cells. */
    void shift(int index, float cells) {
        int row = index / columns;
        nodes[index].setAnchoredPosition(
                (index % columns + 0.5f + cells) * pitch - SCREEN_WIDTH / 2f,
                (row + 0.5f) * pitch - SCREEN_HEIGHT / 2f);
    }
}
