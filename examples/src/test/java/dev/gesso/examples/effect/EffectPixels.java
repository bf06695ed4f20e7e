package dev.gesso.examples.effect;

import dev.gesso.color.Colors;
import dev.gesso.examples.Studio;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.HostConfig;
import dev.gesso.vulkan.host.Pixels;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;

/** A clear picture of 200 by 200 pixels with a node of 80 by 80 in the middle. Points count from there, with y up. */
abstract class EffectPixels {
    static final int RED = 0xFF0000FF;
    static final int GREEN = 0x00FF00FF;
    static final int SIZE = 200;

    final Studio studio = new Studio(HostConfig.of(SIZE, SIZE).withBackground(Colors.CLEAR));
    final Node node = studio.ui.createCanvas().node().createChild("subject").setSize(80, 80);
    Pixels pixels;

    /** Ways to draw a white square. */
    enum Kind {
        PLAIN,
        SIMPLE,
        SLICED,
        FILLED,
        BOX;

        Graphic create() {
            Sprite white = Sprite.of(Texture.generate(64, 64, (x, y) -> Colors.WHITE));
            return switch (this) {
                case PLAIN -> new Image();
                case SIMPLE -> new Image(white);
                case SLICED ->
                    new Image(Sprite.of(white.texture(), 8, 8, 12, 12).withBorder(4, 4, 4, 4), Image.Type.SLICED);
                case FILLED -> {
                    Image image = new Image(white, Image.Type.FILLED);
                    image.setFillAmount(0.9995f);
                    yield image;
                }
                case BOX -> new Box();
            };
        }
    }

    @AfterEach
    void close() {
        studio.close();
    }

    void shoot() {
        pixels = studio.shoot();
    }

    /** Returns the pixel whose lower-left corner is at a point. */
    int at(int x, int y) {
        return pixels.color(SIZE / 2 + x, SIZE / 2 - 1 - y);
    }

    int alphaAt(int x, int y) {
        return at(x, y) & 0xFF;
    }

    IntStream all() {
        return IntStream.of(pixels.colors());
    }
}
