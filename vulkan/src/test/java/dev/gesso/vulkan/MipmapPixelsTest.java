package dev.gesso.vulkan;

import static dev.gesso.color.Colors.BLACK;
import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.MAGENTA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The smaller levels of a page mix its sprites, yet a sprite must show only itself. */
class MipmapPixelsTest extends RendererTest {
    @Test
    void aShrunkSpriteShowsNeitherItsPaddingNorItsNeighbour() {
        Texture page =
                Texture.generate(256, 64, (x, y) -> x < 65 || x >= 133 ? MAGENTA : x < 67 || x >= 131 ? CLEAR : GREEN);
        easel.node(0, 0, 16, 16).add(new Image(Sprite.of(page.withMipmaps(true), 67, 0, 64, 64)));

        render().shows(0, 0, 16, 16, GREEN);
    }

    @Test
    void noSpriteShowsItsNeighbourHoweverItIsDrawn() {
        try (TestEngine engine = engine(textureSlots(1))) {
            for (int seed = 0; seed < Integer.getInteger("gesso.seeds", 20); seed++) {
                Random random = new Random(seed);
                Sprite sprite = greenAmidMagenta(random);
                Node all = easel.node(0, 0, 64, 64);
                for (int i = 0; i < 12; i++) {
                    Image image = Easel.child(all, 2 + i % 4 * 15.3f, 4 + i % 3 * 20.3f, side(random), side(random))
                            .add(new Image(sprite, pick(Image.Type.values(), random)));
                    image.setPixelsPerUnitMultiplier(1 + 40 * random.nextFloat());
                    image.node().setRotationZ(random.nextInt(2) * random.nextFloat());
                }

                Shot shot = engine.render(easel.ui);

                assertThat(shot.count(GREEN)).isPositive();
                assertThat(shot.colors().filter(color -> (color & 0xFF00FF00) != 0))
                        .as("seed %d", seed)
                        .isEmpty();
                assertThat(engine.renderer().statistics().draws()).isOne();
                all.destroy();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8, 16, 32})
    void aSpriteStaysSmoothUpToItsEdges(int side) {
        Texture page = Texture.generate(256, 256, (x, y) -> (x + y) % 2 == 0 ? WHITE : BLACK);
        easel.node(0, 0, side, side).add(new Image(Sprite.of(page.withMipmaps(true), 67, 35, 64, 64)));

        render().shows(0, 0, side, side, 0x808080FF);
    }

    @Test
    void spritesOfOnePageAreOneDrawAndFollowItsUpdates() {
        Texture page = Texture.generate(300, 30, (x, y) -> MAGENTA).withMipmaps(true);
        for (int i = 0; i < 10; i++) {
            easel.node(5 * i, 0, 5, 5).add(new Image(Sprite.of(page, 30 * i, 0, 30, 30)));
        }
        try (TestEngine engine = engine(textureSlots(1))) {
            engine.render(easel.ui);
            page.update(30, 0, 30, 30, (x, y) -> GREEN);

            engine.render(easel.ui)
                    .shows(0, 0, 5, 5, MAGENTA)
                    .shows(5, 0, 5, 5, GREEN)
                    .shows(10, 0, 40, 5, MAGENTA);
            assertThat(engine.renderer().statistics().draws()).isOne();
        }
    }

    private static <T> T pick(T[] choices, Random random) {
        return choices[random.nextInt(choices.length)];
    }

    private static float side(Random random) {
        return 0.7f + 13 * random.nextFloat();
    }

    private static Sprite greenAmidMagenta(Random random) {
        int width = 3 + random.nextInt(200);
        int height = 3 + random.nextInt(200);
        int left = random.nextInt(2) * random.nextInt(70);
        int top = random.nextInt(2) * random.nextInt(70);
        int bottom = random.nextInt(2) * random.nextInt(70);
        Texture page = Texture.generate(left + width + random.nextInt(70), top + height + bottom, (x, y) -> MAGENTA)
                .withMipmaps(true)
                .withFilter(pick(Texture.Filter.values(), random))
                .withWrap(pick(Texture.Wrap.values(), random));
        page.update(left, top, width, height, (x, y) -> GREEN);
        return Sprite.of(page, left, bottom, width, height).withBorder(1, 1, 1, 1);
    }
}
