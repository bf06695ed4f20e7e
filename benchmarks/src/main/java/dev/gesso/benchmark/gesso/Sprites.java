package dev.gesso.benchmark.gesso;

import static dev.gesso.benchmark.scenario.BaseScene.ATLAS_WIDTH;
import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.SLICE_BORDER;
import static dev.gesso.benchmark.scenario.BaseScene.SPRITES;

import dev.gesso.benchmark.scenario.BaseScene;
import dev.gesso.benchmark.scenario.ImageKind;
import dev.gesso.color.Colors;
import dev.gesso.effect.Glow;
import dev.gesso.effect.Gradient;
import dev.gesso.effect.Outline;
import dev.gesso.effect.Shadow;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;

/** The atlas, and the graphics that show it. */
final class Sprites {
    private static final BoxStyle CARD =
            BoxStyle.PLAIN.withCornerRadius(SLICE_BORDER).withBorder(1, 0xFFFFFF40);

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
        Graphic graphic = node.add(graphic(kind, index));
        switch (kind) {
            case OUTLINED -> node.add(new Outline());
            case SHADOWED -> node.add(new Shadow());
            case GRADIENT -> node.add(Gradient.vertical(Colors.WHITE, 0x808080FF));
            case GLOWING -> node.add(new Glow(0xFFD040FF, BaseScene.GLOW_RADIUS));
            default -> {}
        }
        return graphic;
    }

    private Graphic graphic(ImageKind kind, int index) {
        return switch (kind) {
            case SIMPLE, OUTLINED, SHADOWED, GRADIENT, GLOWING -> new Image(plain(index));
            case SLICED -> new Image(bordered[index % SPRITES], Image.Type.SLICED);
            case CUSTOM -> new Swatch(plain(index));
            case TILED -> new Image(plain(index), Image.Type.TILED);
            case BAR -> filled(index, Image.FillMethod.HORIZONTAL);
            case RADIAL -> filled(index, Image.FillMethod.RADIAL_360);
            case BOX -> new Box(CARD);
            case FITTED -> {
                Image image = new Image(plain(index));
                image.setPreserveAspect(true);
                yield image;
            }
        };
    }

    private Image filled(int index, Image.FillMethod method) {
        Image image = new Image(plain(index), Image.Type.FILLED);
        image.setFillMethod(method);
        return image;
    }
}
