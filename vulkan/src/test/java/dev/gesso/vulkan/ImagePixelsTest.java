package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.rgb;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.MAGENTA;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.child;
import static dev.gesso.vulkan.Easel.cover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.effect.Outline;
import dev.gesso.effect.Shadow;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.scene.Node;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImagePixelsTest extends RendererTest {
    private static final int CELLS = 1000;
    private static final int COLUMNS = 32;

    /** Each row names a point that is filled and one that is not, and the share of the image that is. */
    @ParameterizedTest
    @CsvSource({
        "HORIZONTAL, RIGHT, 0.25, 56, 32, 40, 32, 0.25",
        "VERTICAL, BOTTOM, 0.75, 32, 40, 32, 56, 0.75",
        "RADIAL_90, BOTTOM_LEFT, 0.5, 10, 50, 50, 10, 0.5",
        "RADIAL_180, BOTTOM, 0.5, 10, 50, 50, 50, 0.5",
        "RADIAL_360, TOP, 0.375, 56, 24, 40, 8, 0.375"
    })
    void filledImageShowsItsPartOfTheUndistortedSprite(
            Image.FillMethod method,
            Image.FillOrigin origin,
            float amount,
            int x,
            int y,
            int emptyX,
            int emptyY,
            double share) {
        Sprite ramp = Sprite.of(Texture.generate(64, 64, (column, row) -> rgb(column << 18 | (63 - row) << 10)));
        Image image = easel.node(0, 0, 64, 64).add(new Image(ramp, Image.Type.FILLED));
        image.setFillMethod(method);
        image.setFillOrigin(origin);
        image.setFillAmount(amount);

        Shot shot = render().shows(x, y, rgb(x << 18 | y << 10)).shows(emptyX, emptyY, CLEAR);

        assertThat(shot.area()).isCloseTo(share * 64 * 64, within(33.0));
    }

    @Test
    void tiledImageRepeatsASpriteWithoutItsNeighbours() {
        Texture sheet = Texture.generate(16, 8, (x, y) -> x >= 8 ? MAGENTA : x < 4 ? RED : GREEN);
        easel.node(0, 0, 30, 20).add(new Image(Sprite.of(sheet, 0, 0, 8, 8), Image.Type.TILED));

        Shot shot = render().shows(30, 0, 4, 20, CLEAR);

        for (int x = 0; x < 30; x++) {
            shot.shows(x, 0, 1, 20, x % 8 < 4 ? RED : GREEN);
        }
    }

    @Test
    void meshEffectsDrawBehindTheirGraphic() {
        easel.box(8, 8, 16, 16, RED).node().add(new Shadow(BLUE, 3, -3));
        easel.box(40, 8, 16, 16, RED).node().add(new Outline(GREEN, 2, 2));

        Shot shot = render().shows(8, 8, 16, 16, RED).shows(40, 8, 16, 16, RED).shows(11, 5, 16, 3, BLUE);

        assertThat(shot.count(BLUE)).isEqualTo(16 * 16 - 13 * 13);
        assertThat(shot.count(GREEN)).isEqualTo(20 * 20 - 16 * 16);
    }

    @Test
    void inventoryOfMultipliedIconsIsTwoDrawsAndLooksAsInPaintersOrder() {
        Texture icon = Texture.generate(3, 3, (x, y) -> (x + y) % 2 == 0 ? 0x80C040FF : 0x2040FF90);
        List<Node> cells = new ArrayList<>();
        for (int i = 0; i < CELLS; i++) {
            Node cell = easel.box(i % COLUMNS * 6, Math.floorDiv(i, COLUMNS) * 6, 5, 5, rgb(0x808080 + i * 8191))
                    .node();
            child(cell, 1, 1, 3, 3).add(new RawImage(icon)).setMaterial(Material.of(BlendMode.MULTIPLY));
            cells.add(cell);
        }

        try (TestEngine engine = engine(options -> options.size = 6 * COLUMNS)) {
            Shot merged = engine.render(easel.ui).shows(0, 0, 0x808080FF).shows(1, 1, 0x406020FF);
            assertThat(engine.renderer().statistics().draws()).isEqualTo(2);

            // Nothing can be moved past a clear sheet that overlaps everything.
            cells.forEach(cell -> cover(cell, CLEAR).setMaterial(Material.of(BlendMode.ADDITIVE)));
            Shot ordered = engine.render(easel.ui);

            assertThat(engine.renderer().statistics().draws()).isEqualTo(3 * CELLS);
            assertThat(merged.differences(ordered, 0)).isZero();
        }
    }
}
