package dev.gesso.vulkan;

import static dev.gesso.color.Colors.BLACK;
import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.material.BoxStyle.PLAIN;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.box;
import static dev.gesso.vulkan.Easel.solid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.graphic.Box;
import dev.gesso.material.BoxStyle;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoxPixelsTest extends RendererTest {
    @ParameterizedTest
    @ValueSource(floats = {1, 1.5f, 2})
    void alignedSquareBoxAndBorderHaveNoFringe(float scale) {
        easel.ui.setContentScale(scale);
        easel.shape(4, 4, 20, 12, PLAIN.withBorder(2, BLUE), RED);

        Shot shot = render();

        int unit = (int) (2 * scale);
        shot.shows(3 * unit, 3 * unit, 8 * unit, 4 * unit, RED);
        assertThat(shot.colors().filter(color -> color == BLUE)).hasSize((10 * 6 - 8 * 4) * unit * unit);
        assertThat(shot.colors().filter(color -> color != CLEAR)).hasSize(10 * 6 * unit * unit);
    }

    @Test
    void edgesWithinPixelsEndAsAnImagesWouldAndHairlinesCoverTheirShare() {
        easel.shape(4.25f, 4, 8.5f, 8, PLAIN, WHITE);
        easel.shape(20.4f, 4, 0.2f, 8, PLAIN, WHITE);

        render().shows(3, 8, CLEAR)
                .shows(4, 8, WHITE)
                .shows(12, 8, WHITE)
                .shows(13, 8, CLEAR)
                .shows(20, 8, 0x33333333);
    }

    @Test
    void eachCornerHasItsOwnRadius() {
        easel.shape(0, 0, 64, 64, PLAIN.withCornerRadii(32, 16, 8, 0), WHITE);

        Shot shot = render().shows(0, 0, WHITE);

        shot.shows(8, 55, CLEAR).shows(10, 53, WHITE).shows(60, 60, CLEAR).shows(58, 58, WHITE);
        shot.shows(62, 1, CLEAR).shows(60, 3, WHITE);
        assertThat(shot.area()).isCloseTo(64 * 64 - (1 - Math.PI / 4) * (32 * 32 + 16 * 16 + 8 * 8), within(1.0));
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 0", "0.5, 0.5, 0.3", "6, 6, 1", "8, 1, 0.6"})
    void edgeIsOnePixelWideAtAnyScaleAndAngle(float scaleX, float scaleY, float radians) {
        float size = 48 / scaleX;
        easel.shape(32 - size / 2, 32 - size / 2, size, size, PLAIN.withCornerRadius(999), WHITE)
                .node()
                .setLocalScale(scaleX, scaleY)
                .setRotationZ(radians);
        double minor = 24 * scaleY / scaleX;
        double perimeter = Math.PI * (3 * (24 + minor) - Math.sqrt((72 + minor) * (24 + 3 * minor)));

        Shot shot = render();

        assertThat(shot.area()).isCloseTo(Math.PI * 24 * minor, within(4.0));
        assertThat(64.0 * 64 - shot.count(CLEAR) - shot.count(WHITE)).isBetween(0.8 * perimeter, 1.2 * perimeter);
    }

    @Test
    void nothingShowsThroughBetweenFillBorderAndShadow() {
        BoxStyle style = PLAIN.withCornerRadius(9).withBorder(2.3f, WHITE).withShadow(0, 0, 0, 40, WHITE);
        easel.shape(16.3f, 16.6f, 30, 30, style, WHITE).node().setRotationZ(0.4f);

        render().shows(0, 0, 64, 64, WHITE);
    }

    @Test
    void borderLiesOverTheFillAndTheShadowOnlyOutside() {
        easel.shape(8, 8, 16, 16, PLAIN.withBorder(2, 0x0000FF80), RED);
        easel.shape(32, 8, 16, 16, PLAIN.withShadow(4, -4, 0, 1, BLUE), 0xFF000080);

        Shot shot = render().shows(8, 16, 0x7F0080FF)
                .shows(32, 8, 16, 16, 0x80000080)
                .shows(35, 3, 18, 5, BLUE);

        assertThat(shot.count(BLUE)).isEqualTo(18 * 18 - 13 * 13);
    }

    @Test
    void shadowIsTheGaussianBlurOfTheOutline() {
        easel.shape(20, 24, 24, 24, PLAIN.withCornerRadius(12).withShadow(0, -6, 8, 2, BLACK), CLEAR);

        Shot shot = render();

        for (int i = 0; i < 64 * 64; i += 3) {
            double x = i % 64 + 0.5 - 32;
            double y = Math.floorDiv(i, 64) + 0.5 - 36;
            if (Math.hypot(x, y) > 13) {
                assertThat((double) (shot.at(i % 64, i / 64) & 0xFF))
                        .as("alpha at (%s, %s) from the centre", x, y)
                        .isCloseTo(255 * blurredDisc(Math.hypot(x, y + 6), 14, 4), within(4.0));
            }
        }
    }

    @Test
    void gradientsRunBetweenPremultipliedColours() {
        easel.shape(0, 0, 64, 8, PLAIN.withLinearGradient(0, RED, 0x0000FF00), WHITE);
        easel.shape(0, 8, 8, 32, PLAIN.withVerticalGradient(WHITE, BLACK), GREEN);
        easel.shape(16, 16, 41, 21, PLAIN.withRadialGradient(WHITE, BLUE), WHITE);

        Shot shot = render();

        for (int x = 0; x < 64; x++) {
            shot.shows(x, 4, 0x01000001 * Math.round(255 * (63.5f - x) / 64));
        }
        shot.shows(4, 39, 0x00FB00FF).shows(4, 8, 0x0004_00FF);
        shot.shows(36, 26, WHITE).shows(46, 26, 0x8383FFFF).shows(36, 31, 0x8686FFFF);
        assertThat(new int[] {shot.at(16, 16), shot.at(17, 16), shot.at(16, 17), shot.at(56, 36)})
                .containsOnly(BLUE);
    }

    @Test
    void textureMultipliesOnlyTheFillAndTintEverythingInOneDrawWithImages() {
        Box box = easel.shape(8, 8, 16, 16, PLAIN.withBorder(2, WHITE).withShadow(4, 0, 0, BLUE), 0xFFFF00FF);
        box.setTexture(
                Texture.fromPixels(1, 2, new int[] {0xFF00FFFF, 0x00FFFFFF}).withFilter(Texture.Filter.NEAREST));
        box.canvasRenderer().setAlpha(0.2f);
        easel.picture(40, 8, 8, 8, solid(GREEN));

        try (TestEngine engine = engine()) {
            engine.render(easel.ui)
                    .shows(10, 16, 12, 6, 0x33000033)
                    .shows(10, 10, 12, 6, 0x00330033)
                    .shows(8, 8, 2, 16, 0x33333333)
                    .shows(24, 8, 4, 16, 0x00003333)
                    .shows(40, 8, 8, 8, GREEN);

            assertThat(engine.renderer().statistics().draws()).isOne();
        }
    }

    /** Sums a Gaussian over a disc, for a point at a distance from its centre. */
    private static double blurredDisc(double distance, double radius, double deviation) {
        int steps = 60;
        double step = radius / steps;
        double sum = 0;
        for (int column = -steps; column < steps; column++) {
            for (int row = -steps; row < steps; row++) {
                double x = (column + 0.5) * step;
                double y = (row + 0.5) * step;
                if (x * x + y * y < radius * radius) {
                    sum += Math.exp(-((x - distance) * (x - distance) + y * y) / (2 * deviation * deviation));
                }
            }
        }
        return sum * step * step / (2 * Math.PI * deviation * deviation);
    }
}
