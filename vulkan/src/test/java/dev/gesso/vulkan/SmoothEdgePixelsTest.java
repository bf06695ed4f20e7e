package dev.gesso.vulkan;

import static dev.gesso.color.Colors.BLACK;
import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.vulkan.Easel.cover;
import static dev.gesso.vulkan.Easel.returning;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.color.Colors;
import dev.gesso.effect.Gradient;
import dev.gesso.effect.Shadow;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.material.Material;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Mask;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The edges of hard masks and of radial fills, against the share of each pixel that their shapes cover. */
class SmoothEdgePixelsTest extends RendererTest {
    @ParameterizedTest
    @CsvSource({"48, 1, false", "48, 0.3, false", "48, 0.3, true", "192, 1, false", "192, 0.5, true"})
    void aRoundSpriteMasksSmoothlyHoweverTranslucentItIs(int texels, float alpha, boolean inverted) {
        maskBy(easel.picture(8, 8, 48, 48, disc(texels, alpha))).setInverted(inverted);

        assertCovers(render(), (x, y) -> (inverted ? -1 : 1) * insideDisc(x, y), 0.15);
    }

    @Test
    void aMagnifiedSpriteMasksAsItIsDrawn() {
        Image image = easel.node(0, 0, 64, 64).add(new Image(Sprite.of(disc(16, 1))));
        try (TestEngine engine = engine()) {
            Shot drawn = engine.render(easel.ui);
            maskBy(image);

            assertThat(engine.render(easel.ui).differences(drawn, 24)).isZero();
        }
    }

    @Test
    void aTranslucentPanelWithAnOpaqueRimAndAGradientMaskAsOpaqueOnes() {
        maskBy(easel.picture(0, 0, 32, 32, Texture.generate(32, 32, (x, y) -> {
            int depth = Math.min(Math.min(x, 31 - x), Math.min(y, 31 - y));
            return depth < 2 ? CLEAR : depth == 2 ? WHITE : 0xFFFFFF20;
        })));
        maskBy(easel.picture(32, 0, 32, 32, Texture.fromPixels(2, 1, new int[] {0xFFFFFF20, WHITE})));

        Shot shot = render().shows(2, 2, 28, 28, WHITE).shows(32, 0, 32, 32, WHITE);

        assertThat(shot.count(CLEAR)).isEqualTo(64 * 64 - 28 * 28 - 32 * 32);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aShapeThatAMaterialCutsMasksSmoothly(boolean box) {
        Graphic square = easel.node(0, 0, 64, 64).add(box ? new Box() : new Image());
        square.setMaterial(Material.of(returning("s.color * 0.5 * clamp(24.5 - length(s.position), 0.0, 1.0)")));
        maskBy(square);

        assertCovers(render(), SmoothEdgePixelsTest::insideDisc, 0.1);
    }

    @Test
    void aRimThatFadesByItsVerticesMasksSmoothly() {
        maskBy(easel.mesh(Texture.WHITE, mesh -> {
            mesh.addVert(-100, 100, WHITE, 0, 0);
            for (int i = 0; i < 2; i++) {
                mesh.addVert(-100 + 300 * i, -30 + 150 * i + 0.559f, WHITE, 0, 0);
                mesh.addVert(-100 + 300 * i, -30 + 150 * i - 0.559f, 0xFFFFFF00, 0, 0);
            }
            mesh.addTriangle(0, 1, 3);
            mesh.addTriangle(1, 2, 3);
            mesh.addTriangle(2, 3, 4);
        }));

        assertCovers(render(), (x, y) -> (y - 20 - x / 2) / Math.hypot(1, 0.5), 0.02);
    }

    /** The amounts end in each quarter, before its corner, on it and after it. */
    @ParameterizedTest
    @CsvSource({"false, true", "false, false", "true, true"})
    void aRadialFillsCutIsSmooth(boolean asMask, boolean clockwise) {
        Image image = radial();
        image.setFillClockwise(clockwise);
        if (asMask) {
            maskBy(image);
        }
        try (TestEngine engine = engine()) {
            for (float amount : new float[] {0.05f, 0.125f, 0.1255f, 0.2f, 0.26f, 0.375f, 0.48f, 0.6f, 0.83f, 0.99f}) {
                image.setFillAmount(amount);
                assertCovers(engine.render(easel.ui), sweep(amount, clockwise), 0.05);
            }

            image.setType(Image.Type.SIMPLE);
            engine.render(easel.ui).shows(0, 0, 64, 64, WHITE);
        }
    }

    /** A fill and the rest of it, from the other way round, share each pixel of their cut. */
    @ParameterizedTest
    @EnumSource(names = {"RADIAL_90", "RADIAL_180"})
    void cutsFromEveryOriginOfAWideRectAreSmooth(Image.FillMethod method) {
        Image image = radial();
        image.node().setOffsets(0, 0, 64, 40);
        image.setFillMethod(method);
        try (TestEngine engine = engine()) {
            for (Image.FillOrigin origin : method.origins()) {
                image.setFillOrigin(origin);
                image.setFillClockwise(true);
                image.setFillAmount(0.3f);
                Shot part = engine.render(easel.ui);
                image.setFillClockwise(false);
                image.setFillAmount(0.7f);
                Shot rest = engine.render(easel.ui);

                assertThat(part.area() + rest.area()).isCloseTo(64 * 40, within(2.0));
                assertThat(64 * 64 - part.count(CLEAR) - part.count(WHITE)).isGreaterThan(20);
            }
        }
    }

    /** A second gradient has the first subdivide the mesh, and the smooth edge then lies before the ray. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCutKeepsAGradientsColoursAndIsSmooth(boolean corners) {
        Image image = radial();
        image.node().add(corners ? Gradient.corners(BLACK, WHITE, BLACK, WHITE) : Gradient.vertical(BLACK, WHITE));
        image.node().add(new Gradient()).setEnabled(corners);
        try (TestEngine engine = engine()) {
            Shot whole = engine.render(easel.ui);
            for (float amount : new float[] {0.05f, 0.2f, 0.3f, 0.45f}) {
                image.setFillAmount(amount);
                Shot part = engine.render(easel.ui);

                for (int i = 0; i < 64 * 64; i++) {
                    int color = part.at(i % 64, i / 64);
                    if ((color & 0xFF) == 0xFF) {
                        assertThat(color >>> 24).isCloseTo(whole.at(i % 64, i / 64) >>> 24, within(4));
                    }
                }
                DoubleBinaryOperator sweep = sweep(amount, true);
                assertCovers(
                        part, (x, y) -> x < 31 ? sweep.applyAsDouble(x, y) - (corners ? 0.5 : 0) : Double.NaN, 0.05);
            }
        }
    }

    @Test
    void aCutsShadowIsSmoothToo() {
        Image image = radial();
        image.setFillAmount(0.2f);
        image.setColor(CLEAR);
        Shadow shadow = image.node().add(new Shadow());
        shadow.setEffectColor(BLACK);
        shadow.setUseGraphicAlpha(false);
        shadow.setEffectDistance(0, 8);

        Shot shot = render();

        DoubleBinaryOperator sweep = sweep(0.2f, true);
        for (int y = 20; y < 40; y++) {
            double expected = Math.max(0, Math.min(1, 0.5 + sweep.applyAsDouble(10.5, y + 0.5 - 8)));
            assertThat((shot.at(10, y) & 0xFF) / 255.0).isCloseTo(expected, within(0.05));
        }
    }

    private Image radial() {
        return easel.node(0, 0, 64, 64).add(new Image(Sprite.of(Easel.solid(WHITE)), Image.Type.FILLED));
    }

    /** Returns the distance inside a sweep that starts downwards from the centre; NaN at the hub, which has no one edge. */
    private static DoubleBinaryOperator sweep(float amount, boolean clockwise) {
        return (x, y) -> {
            double radius = Math.hypot(x - 32, y - 32);
            double angle = Math.PI + Math.atan2(clockwise ? x - 32 : 32 - x, y - 32);
            double left = 2 * Math.PI * amount - angle;
            return radius < 9 ? Double.NaN : radius * Math.sin(Math.max(-1, Math.min(1, left)));
        };
    }

    private static double insideDisc(double x, double y) {
        return 24 - Math.hypot(x - 32, y - 32);
    }

    private static Texture disc(int size, float alpha) {
        return Texture.generate(size, size, (x, y) -> {
            double inside = size / 2.0 + 0.5 - Math.hypot(x + 0.5 - size / 2.0, y + 0.5 - size / 2.0);
            return Colors.withAlpha(WHITE, alpha * (float) Math.max(0, Math.min(1, inside)));
        });
    }

    private static Mask maskBy(Graphic graphic) {
        Mask mask = graphic.node().add(new Mask());
        mask.setShowMaskGraphic(false);
        cover(graphic.node(), WHITE);
        return mask;
    }

    /** Takes the distance of a point inside a shape's edge. */
    private static void assertCovers(Shot shot, DoubleBinaryOperator inside, double tolerance) {
        for (int x = 0; x < 64; x++) {
            for (int y = 0; y < 64; y++) {
                double expected = Math.max(0, Math.min(1, 0.5 + inside.applyAsDouble(x + 0.5, y + 0.5)));
                if (!Double.isNaN(expected)) {
                    assertThat((shot.at(x, y) & 0xFF) / 255.0)
                            .as("(%d, %d)", x, y)
                            .isCloseTo(expected, within(tolerance));
                }
            }
        }
    }
}
