package dev.gesso.vulkan;

import static dev.gesso.color.Colors.BLACK;
import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.color.Colors.rgb;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.MAGENTA;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.solid;
import static dev.gesso.vulkan.Easel.unpacked;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.DrawFormat;
import dev.gesso.graphic.Image;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TexturePixelsTest extends RendererTest {
    /** Red and green above, blue and white below. */
    private static final Texture CORNERS =
            Texture.fromPixels(2, 2, new int[] {RED, GREEN, BLUE, WHITE}).withFilter(Texture.Filter.NEAREST);

    @Test
    void firstRowIsAtTheTopOnQuadsSpritesAndTriangles() {
        easel.picture(0, 0, 16, 16, CORNERS);
        easel.node(16, 0, 16, 16).add(new Image(Sprite.of(CORNERS, 0, 0, 1, 1)));
        easel.mesh(
                CORNERS,
                mesh -> mesh.addTriangle(
                        mesh.addVert(32, 32, WHITE, 0, 0),
                        mesh.addVert(32, 64, WHITE, 0, 1),
                        mesh.addVert(64, 64, WHITE, 1, 1)));

        Shot shot = render();

        shot.shows(0, 8, 8, 8, RED)
                .shows(8, 8, 8, 8, GREEN)
                .shows(0, 0, 8, 8, BLUE)
                .shows(8, 0, 8, 8, WHITE);
        shot.shows(16, 0, 16, 16, BLUE);
        shot.shows(34, 42, BLUE).shows(34, 60, RED).shows(54, 60, GREEN);
    }

    @Test
    void filterAndWrapFollowTheTexture() {
        easel.picture(0, 0, 32, 16, CORNERS.withWrap(Texture.Wrap.REPEAT)).setUvRect(0, 0, 2, 1);
        easel.picture(0, 16, 32, 16, CORNERS).setUvRect(0, 0, 2, 1);
        easel.picture(0, 32, 33, 8, Texture.fromPixels(2, 1, new int[] {BLACK, WHITE}));

        render().shows(20, 12, RED).shows(20, 28, GREEN).shows(16, 36, 0x808080FF);
    }

    @Test
    void aTextureMayRepeatAlongOneAxisOnly() {
        easel.picture(0, 0, 32, 32, CORNERS.withWrap(Texture.Wrap.REPEAT_X)).setUvRect(0, 0, 2, 2);
        easel.picture(32, 0, 32, 32, CORNERS.withWrap(Texture.Wrap.REPEAT_Y)).setUvRect(0, 0, 2, 2);
        easel.node(0, 32, 4, 4).add(new Image(Sprite.of(CORNERS.withWrap(Texture.Wrap.REPEAT_X)), Image.Type.TILED));

        render().shows(20, 20, RED).shows(52, 20, WHITE).shows(2, 34, BLUE);
    }

    @Test
    void nineSliceKeepsItsCornersAndStretchesTheRest() {
        Texture cells = Texture.generate(12, 12, (x, y) -> cellColor(x / 4, 2 - y / 4));
        Sprite sprite = Sprite.of(cells.withFilter(Texture.Filter.NEAREST)).withBorder(4, 4, 4, 4);
        easel.node(2, 2, 60, 40).add(new Image(sprite, Image.Type.SLICED));

        Shot shot = render();

        int[] xs = {2, 6, 58, 62};
        int[] ys = {2, 6, 38, 42};
        for (int column = 0; column < 3; column++) {
            for (int row = 0; row < 3; row++) {
                shot.shows(
                        xs[column],
                        ys[row],
                        xs[column + 1] - xs[column],
                        ys[row + 1] - ys[row],
                        cellColor(column, row));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {1.25f, 1.5f})
    void nineSliceShowsNeitherItsAtlasNeighbourNorSeams(float scale) {
        Texture atlas = Texture.generate(32, 32, (x, y) -> x >= 8 && x < 20 && y >= 4 && y < 16 ? GREEN : MAGENTA);
        Sprite sprite = Sprite.of(atlas, 8, 16, 12, 12).withBorder(3, 3, 3, 3);
        easel.node(16.3f, 16.3f, 32, 32).setLocalScale(scale, scale).add(new Image(sprite, Image.Type.SLICED));

        Shot shot = render();

        int side = (int) (32 * scale);
        shot.shows(32 - side / 2, 32 - side / 2, side, side, GREEN);
        assertThat(shot.count(CLEAR)).isEqualTo(64 * 64 - side * side);
    }

    @Test
    void clearBlackTexelsLeaveNoDarkFringe() {
        easel.box(0, 0, 64, 64, WHITE);
        Texture disc = Texture.generate(16, 16, (x, y) -> Math.hypot(x - 7.5, y - 7.5) < 6 ? WHITE : CLEAR);
        easel.picture(8, 8, 48, 48, disc).node().setRotationZ((float) Math.toRadians(30));

        render().shows(0, 0, 64, 64, WHITE);
    }

    @ParameterizedTest
    @CsvSource({"1, 16", "3, 6", "8, 2"})
    void batchHoldsAsManyTexturesAsThereAreSlotsAndAnyColourOrAtlasedOne(int slots, int draws) {
        for (int i = 0; i < 16; i++) {
            easel.picture(4 * i, 0, 4, 4, unpacked(solid(rgb(0x0F0701 * i))));
            easel.box(4 * i, 4, 4, 4, RED);
            easel.picture(4 * i, 8, 4, 4, solid(GREEN));
        }

        try (TestEngine engine = engine(textureSlots(slots))) {
            Shot shot = engine.render(easel.ui).shows(0, 4, 64, 4, RED).shows(0, 8, 64, 4, GREEN);

            for (int i = 0; i < 16; i++) {
                shot.shows(4 * i, 0, 4, 4, rgb(0x0F0701 * i));
            }
            assertThat(engine.renderer().statistics().draws()).isEqualTo(draws);
        }
    }

    @Test
    void batchesThatShareABlockDrawEachEntryOnce() {
        Texture[] textures = {unpacked(solid(0xFF000080)), unpacked(solid(0x00FF0080))};
        int run = DrawFormat.BLOCK_ENTRIES + 37;
        for (int i = 0; i < 4 * run; i++) {
            easel.picture(i % 64, Math.floorDiv(i, 64), 1, 1, textures[i / run % 2]);
        }

        Shot shot = render();

        for (int i = 0; i < 4 * run; i++) {
            shot.shows(i % 64, i / 64, i / run % 2 == 0 ? 0x80000080 : 0x00800080);
        }
    }

    private static int cellColor(int column, int row) {
        return rgb(0x700000 * column + 0x007000 * row);
    }
}
