package dev.gesso.vulkan;

import static dev.gesso.color.Colors.BLACK;
import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.material.BoxStyle.PLAIN;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.box;
import static dev.gesso.vulkan.Easel.cover;
import static dev.gesso.vulkan.Easel.solid;
import static dev.gesso.vulkan.Easel.unpacked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.graphic.Image;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskPixelsTest extends RendererTest {
    /** Opaque at the top left, 20% at the top right, clear below. */
    private static final Texture PATCHES =
            Texture.fromPixels(2, 2, new int[] {BLUE, 0x0000FF33, CLEAR, CLEAR}).withFilter(Texture.Filter.NEAREST);

    @ParameterizedTest
    @CsvSource({
        "false, false, FF0000FF, FF0000FF, 00000000",
        "true, false, FF0000FF, 33000033, 00000000",
        "false, true, 00000000, 00000000, FF0000FF",
        "true, true, 00000000, CC0000CC, FF0000FF"
    })
    void spriteMasksHardOrSoftAndInverted(boolean soft, boolean inverted, String opaque, String faint, String clear) {
        Mask mask = maskRedBy(easel.picture(8, 8, 32, 32, PATCHES));
        mask.setSoft(soft);
        mask.setInverted(inverted);

        render().shows(8, 24, 16, 16, Integer.parseUnsignedInt(opaque, 16))
                .shows(24, 24, 16, 16, Integer.parseUnsignedInt(faint, 16))
                .shows(0, 0, 64, 24, Integer.parseUnsignedInt(clear, 16))
                .shows(40, 0, 24, 64, Integer.parseUnsignedInt(clear, 16));
    }

    @Test
    void maskGraphicShowsUnlessHiddenAndMasksWhateverItsTint() {
        Image graphic = easel.box(8, 8, 16, 16, BLUE);
        Mask mask = graphic.node().add(new Mask());
        box(graphic.node(), 8, 0, 40, 16, RED);
        try (TestEngine engine = engine()) {
            engine.render(easel.ui)
                    .shows(8, 8, 8, 16, BLUE)
                    .shows(16, 8, 8, 16, RED)
                    .shows(24, 8, CLEAR);

            mask.setShowMaskGraphic(false);
            mask.setSoft(true);
            graphic.canvasRenderer().setAlpha(0);
            engine.render(easel.ui).shows(8, 8, 8, 16, CLEAR).shows(16, 8, 8, 16, RED);

            mask.setEnabled(false);
            engine.render(easel.ui).shows(16, 8, 40, 16, RED);
        }
    }

    @Test
    void filledImageMasksAsItChangesWithFramesInFlight() {
        Image bar = easel.node(0, 0, 64, 8).add(new Image(Sprite.of(solid(WHITE)), Image.Type.FILLED));
        bar.setFillMethod(Image.FillMethod.HORIZONTAL);
        maskRedBy(bar);

        try (TestEngine engine = engine(options -> options.framesInFlight = 3)) {
            for (int width = 64; width >= 0; width -= 4) {
                int expected = width;
                bar.setFillAmount(width / 64f);
                engine.enqueue(
                        easel.ui,
                        shot -> assertThat(shot.shows(0, 0, expected, 8, RED).area())
                                .isEqualTo(8.0 * expected));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 1.5f, 2})
    void hardBoxMasksByItsSmoothOutlineAlone(float scale) {
        easel.ui.setContentScale(scale);
        maskRedBy(easel.shape(4, 4, 24, 24, PLAIN.withCornerRadius(12).withShadow(2, 2, 0, BLACK), CLEAR));

        Shot shot = render();

        double radius = 12 * scale;
        assertThat(shot.area()).isCloseTo(Math.PI * radius * radius, within(2.0));
        double edgeWidth = (64 * 64 - shot.count(RED) - shot.count(CLEAR)) / (2 * Math.PI * radius);
        assertThat(edgeWidth).isBetween(0.8, 1.2);
    }

    @Test
    void softBoxMasksByItsGradient() {
        maskRedBy(easel.shape(0, 0, 64, 8, PLAIN.withLinearGradient(0, CLEAR, WHITE), WHITE))
                .setSoft(true);

        render().shows(0, 4, 0x02000002).shows(32, 4, 0x81000081).shows(32, 8, CLEAR);
    }

    @Test
    void customMeshMasksThroughItsMaterial() {
        Graphic triangle = easel.mesh(
                Texture.WHITE,
                mesh -> mesh.addTriangle(
                        mesh.addVert(0, 0, WHITE, 0, 0),
                        mesh.addVert(0, 64, WHITE, 0, 0),
                        mesh.addVert(64, 0, WHITE, 0, 0)));
        MaterialShader cut = MaterialShader.of(
                        "cut", "vec4 shade(Surface s) { return s.color * step(left, s.position.x); }")
                .withFloat("left", 8);
        triangle.setMaterial(Material.of(cut).withBlendMode(BlendMode.MULTIPLY));
        maskRedBy(triangle);

        try (TestEngine engine = engine()) {
            engine.render(easel.ui)
                    .shows(0, 0, 8, 64, CLEAR)
                    .shows(8, 0, 22, 30, RED)
                    .shows(33, 33, 31, 31, CLEAR);

            triangle.canvasRenderer().setFloat(cut.parameter("left"), 16);
            engine.render(easel.ui).shows(0, 0, 16, 64, CLEAR).shows(16, 0, 14, 30, RED);
        }
    }

    @Test
    void maskIsNotRedrawnToMoveOrTurnButIsWhenItsTextureChanges() {
        Texture texture = Texture.generate(16, 16, (x, y) -> y < 8 ? WHITE : CLEAR);
        Node node = maskRedBy(easel.picture(0, 0, 16, 16, unpacked(texture))).node();
        try (TestEngine engine = engine()) {
            RenderStatistics statistics = engine.renderer().statistics();
            engine.render(easel.ui).shows(0, 8, 16, 8, RED);
            assertThat(statistics.maskDraws()).isOne();

            node.setAnchoredPosition(40, 40).setRotationZ((float) Math.PI / 2);
            assertThat(engine.render(easel.ui).shows(32, 32, 8, 16, RED).count(CLEAR))
                    .isEqualTo(64 * 64 - 128);
            assertThat(statistics.maskDraws()).isZero();

            texture.update(0, 0, 16, 16, (x, y) -> y < 8 ? CLEAR : WHITE);
            engine.render(easel.ui).shows(32, 32, 8, 16, CLEAR).shows(40, 32, 8, 16, RED);
        }
    }

    @Test
    void maskOfADiscardedFrameIsDrawnAgain() {
        Node node = maskRedBy(easel.box(0, 0, 16, 16, WHITE)).node();
        try (TestEngine engine = engine(options -> options.framesInFlight = 2)) {
            engine.enqueue(easel.ui, shot -> assertThat(shot.count(RED)).isEqualTo(16 * 16));
            node.setOffsets(0, 0, 40, 8);
            engine.record(engine.begin(), easel.ui);
            engine.renderer().discardFrame();

            assertThat(engine.render(easel.ui).shows(0, 0, 40, 8, RED).count(RED))
                    .isEqualTo(40 * 8);
        }
    }

    /** Each mask is far larger than the screen, so the image gains layers and then size. */
    @Test
    void earlierMasksSurviveAsTheMaskImageGrows() {
        try (TestEngine engine = engine(options -> options.framesInFlight = 2)) {
            for (int frame = 1; frame <= 8; frame++) {
                int count = frame;
                int side = 150 + 20 * frame;
                Graphic strip = easel.mesh(Texture.WHITE, mesh -> {
                    mesh.addQuad(4 * count, 0, 4 * count + 2, 64, WHITE);
                    mesh.addQuad(side, side, side + 1, side + 1, WHITE);
                });
                maskRedBy(strip);
                engine.enqueue(
                        easel.ui,
                        shot -> assertThat(shot.shows(4 * count, 0, 2, 64, RED).count(RED))
                                .isEqualTo(128L * count));
            }
        }
    }

    @Test
    void eachOfAHundredPortraitsOnAZoomedMapDrawsWhenItIsOnScreen() {
        Node map = easel.node(0, 0, 0, 0).setLocalScale(16);
        for (int i = 0; i < 100; i++) {
            Node portrait = box(map, 200 * i, 0, 128, 128, WHITE).node();
            portrait.add(new Mask()).setShowMaskGraphic(false);
            cover(portrait, RED);
        }
        try (TestEngine engine = engine()) {
            for (int i : new int[] {99, 40}) {
                map.setAnchoredPosition(32 - 16 * 200 * i, 0);
                engine.render(easel.ui).shows(0, 0, 32, 64, CLEAR).shows(32, 0, 32, 64, RED);
            }
        }
    }

    /** Hides a graphic, and has it mask a red sheet. */
    private static Mask maskRedBy(Graphic graphic) {
        Mask mask = graphic.node().add(new Mask());
        mask.setShowMaskGraphic(false);
        cover(graphic.node(), RED);
        return mask;
    }
}
