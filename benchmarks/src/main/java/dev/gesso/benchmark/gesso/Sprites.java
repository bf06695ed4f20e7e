package dev.gesso.benchmark.gesso;

import static dev.gesso.benchmark.scenario.BaseScene.ATLAS_WIDTH;
import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.SLICE_BORDER;
import static dev.gesso.benchmark.scenario.BaseScene.SPRITES;

import dev.gesso.benchmark.scenario.ImageKind;
import dev.gesso.color.Colors;
import dev.gesso.effect.Outline;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;

/** The atlas, and the graphics that show it. */
final class Sprites {
    private final Texture atlas = Texture.generate(ATLAS_WIDTH, IMAGE_SIZE, (x, y) -> Colors.WHITE);
    private final Sprite[] plain = new Sprite[SPRITES];
    private final Sprite[] bordered = new Sprite[SPRITES];

    Sprites() {
        for (int i = 0; i < SPRITES; i++) {
            plain[i] = Sprite.of(atlas, i * IMAGE_SIZE, 0, IMAGE_SIZE, IMAGE_SIZE);
            bordered[i] = plain[i].withBorder(SLICE_BORDER, SLICE_BORDER, SLICE_BORDER, SLICE_BORDER);
        }
    }

    Sprite plain(int index) {
        return plain[index % SPRITES];
    }

    Graphic addGraphic(Node node, ImageKind kind, int index) {
        if (kind == ImageKind.OUTLINED) {
            node.add(new Outline());
        }
        return node.add(
                switch (kind) {
                    case SIMPLE, OUTLINED -> new Image(plain(index));
                    case SLICED -> new Image(bordered[index % SPRITES], Image.Type.SLICED);
                    case CUSTOM -> new Swatch(plain(index));
                });
    }

    /** Adds each kind in turn, and then a graphic of a third class. */
    Graphic addAssorted(Node node, int index) {
        ImageKind[] kinds = ImageKind.values();
        int turn = index % (kinds.length + 1);
        return turn < kinds.length ? addGraphic(node, kinds[turn], index) : node.add(new RawImage(atlas));
    }
}
