package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.material.BoxStyle.PLAIN;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.child;
import static dev.gesso.vulkan.Easel.cover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Camera;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.RenderMode;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ObjIntConsumer;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Upright things that touch share out the pixels between them, wherever their edges lie. */
class SeamPixelsTest extends RendererTest {
    private static final int HALF_RED = 0xFF000080;

    /** Ways to fill a node's rect with a colour. */
    private static final List<ObjIntConsumer<Node>> FILLS = List.of(
            (node, color) -> node.add(new Image()).setColor(color),
            (node, color) -> node.add(new Box()).setColor(color),
            (node, color) -> cover(node.add(new RectMask2D()).node(), color),
            (node, color) -> maskBy(node, new Image(), color),
            (node, color) -> maskBy(node, new Box(), color));

    @ParameterizedTest
    @ValueSource(ints = {RED, HALF_RED})
    void threeBoxesOfAThirdEachLeaveNoSeam(int color) {
        for (int i = 0; i < 3; i++) {
            easel.shape(i * 320.32f, 0, 320.32f, 8, PLAIN, color);
        }

        render(options -> options.size = 1001).shows(0, 0, 961, 8, color == RED ? RED : 0x80000080);
    }

    /** Half the edges lie on quarters of a unit, and so often exactly on a pixel's centre. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anyGridOfImagesBoxesClipsAndMasksIsEven(boolean pixelPerfect) {
        SplittableRandom random = new SplittableRandom(7);
        easel.canvas.setPixelPerfect(pixelPerfect);
        try (TestEngine engine = engine()) {
            for (int round = 0; round < 24; round++) {
                easel.ui.setContentScale(new float[] {1, 1.5f, 0.75f, 1.1f}[round % 4]);
                Node grid = easel.node(0, 0, 96, 96);
                grid.setRotationZ(pixelPerfect ? 0 : Math.floorDiv(round, 8) * (float) Math.PI / 2);
                float[] xs = edges(random);
                float[] ys = edges(random);
                for (int i = 0; i < 64; i++) {
                    Node cell = child(grid, xs[i % 8], ys[i / 8], xs[i % 8 + 1] - xs[i % 8], ys[i / 8 + 1] - ys[i / 8]);
                    FILLS.get(random.nextInt(FILLS.size())).accept(cell, HALF_RED);
                }

                engine.render(easel.ui).shows(0, 0, 64, 64, 0x80000080);
                grid.destroy();
            }
        }
    }

    @Test
    void bordersAndStraightSidesOfRoundedBoxesMeetWhileCornersStaySmooth() {
        easel.shape(2.3f, 2.4f, 17.3f, 30.3f, PLAIN.withCornerRadii(8, 0, 0, 8).withBorder(1, BLUE), RED);
        easel.shape(
                19.6f,
                2.4f,
                20.8f,
                30.3f,
                PLAIN.withCornerRadius(6).withBorder(1, BLUE).withShadow(0, -2, 0, BLUE),
                RED);

        Shot shot =
                render().shows(3, 12, 16, 10, RED).shows(19, 12, 2, 10, BLUE).shows(21, 12, 18, 10, RED);

        assertThat(shot.colors().filter(color -> (color & 0xFF) % 0xFF != 0).count())
                .isGreaterThan(30);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRoundedBoxMasksWhereItIsDrawn(boolean shadowed) {
        BoxStyle card = PLAIN.withCornerRadius(8);
        Box box = easel.shape(10.45f, 10.55f, 40, 30, card, WHITE);
        try (TestEngine engine = engine()) {
            Shot drawn = engine.render(easel.ui);
            box.setStyle(shadowed ? card.withShadow(1, -2, 4, BLUE) : card);
            box.node().add(new Mask()).setShowMaskGraphic(false);
            cover(box.node(), WHITE);

            assertThat(engine.render(easel.ui).differences(drawn, 3)).isZero();
        }
    }

    @Test
    void boxesUnderACameraLeaveNoSeam() {
        Camera camera = new Camera();
        camera.set(new Matrix4f(), new Matrix4f().perspective(1, 1, 1, 100, true));
        easel.canvas.setRenderMode(RenderMode.screenSpace(camera, 10));
        for (int i = 0; i < 3; i++) {
            FILLS.get(i + 1).accept(easel.node(i * 21.35f, 0, 21.35f, 16), RED);
        }

        render().shows(0, 0, 64, 16, RED);
    }

    @Test
    void aCircleMovesByLessThanAPixel() {
        Node circle =
                easel.shape(8, 8, 16, 16, PLAIN.withCornerRadius(8), WHITE).node();
        try (TestEngine engine = engine()) {
            Shot before = engine.render(easel.ui);
            circle.setOffsets(8.25f, 8, 24.25f, 24);

            assertThat(engine.render(easel.ui).shows(24, 16, 0x3C3C3C3C).area()).isCloseTo(before.area(), within(1.0));
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 0.2f})
    void thinBoxesShowWhereverTheyLie(float scale) {
        easel.ui.setContentScale(scale);
        for (int i = 0; i < 10; i++) {
            easel.shape((2 + 4.1f * i) / scale, 0, 0.2f / scale, 16 / scale, PLAIN, WHITE);
        }
        try (TestEngine engine = engine()) {
            assertThat(engine.render(easel.ui).count(0x33333333)).isEqualTo(10 * 16);

            easel.canvas.setPixelPerfect(true);
            assertThat(engine.render(easel.ui).count(WHITE)).isEqualTo(10 * 16);
        }
    }

    @Test
    void opaqueBoxesNarrowerThanAPixelLeaveNoSeam() {
        for (int i = 0; i < 40; i++) {
            easel.shape(0.7f * i, 0, 0.7f, 8, PLAIN, RED);
        }

        render().shows(0, 0, 28, 8, RED).shows(29, 0, CLEAR);
    }

    private static float[] edges(SplittableRandom random) {
        float[] edges = new float[9];
        edges[8] = 96;
        for (int i = 1; i < 8; i++) {
            edges[i] = 12 * i + (random.nextBoolean() ? random.nextInt(-8, 8) / 4f : random.nextFloat(-4, 4));
        }
        return edges;
    }

    private static void maskBy(Node node, Graphic shape, int color) {
        node.add(shape);
        node.add(new Mask()).setShowMaskGraphic(false);
        cover(node, color);
    }
}
