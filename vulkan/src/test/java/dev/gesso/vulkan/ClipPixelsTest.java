package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.box;
import static dev.gesso.vulkan.Easel.child;
import static dev.gesso.vulkan.Easel.cover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.List;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClipPixelsTest extends RendererTest {
    private final Node screen = easel.canvas.node();

    @Test
    void alignedPaddedClipIsExactAndBreaksNoBatch() {
        easel.box(0, 0, 4, 4, BLUE);
        RectMask2D clip = clip(screen, 8, 8, 40, 30);
        clip.setPadding(1, 2, 3, 4);
        cover(clip.node(), RED);

        try (TestEngine engine = engine()) {
            Shot shot = engine.render(easel.ui).shows(9, 10, 36, 24, RED).shows(0, 0, 4, 4, BLUE);

            assertThat(shot.colors().filter(color -> color != CLEAR)).hasSize(36 * 24 + 16);
            assertThat(engine.renderer().statistics().draws()).isOne();
        }
    }

    @Test
    void clipTurnedByFortyFiveDegreesIsASmoothDiamond() {
        Node diamond = clip(screen, 30, 30, 100, 100).node().setRotationZ((float) Math.PI / 4);
        cover(diamond, WHITE);

        Shot shot =
                render(options -> options.size = 160).shows(80 + 60, 80, WHITE).shows(80 + 45, 80 + 45, CLEAR);

        assertThat(shot.area()).as("to a tenth of a pixel along the edge").isCloseTo(100 * 100, within(40.0));
        assertThat(160 * 160 - shot.count(WHITE) - shot.count(CLEAR)).isBetween(250L, 600L);
    }

    @Test
    void clipsMayBeRoundAndSoft() {
        RectMask2D round = clip(screen, 0, 0, 32, 32);
        round.setCornerRadius(99);
        cover(round.node(), WHITE);
        assertThat(render().shows(2, 2, CLEAR).area()).isCloseTo(Math.PI * 16 * 16, within(1.0));

        round.setCornerRadius(0);
        round.setSoftness(10, 0);
        Shot shot = render().shows(10, 0, 12, 32, WHITE).shows(32, 0, 4, 32, CLEAR);

        for (int x = 0; x < 10; x++) {
            int faded = 0x01010101 * Math.round(25.5f * (x + 0.5f));
            shot.shows(x, 0, 1, 32, faded).shows(31 - x, 0, 1, 32, faded);
        }
    }

    @Test
    void outerClipStaysSharpAndInPlaceThroughScaledAndTiltedSpaces() {
        Node outer = clip(screen, 8.5f, 8, 31.5f, 32).node();
        Node group = child(outer, 0, 0, 32, 32).setLocalScale(5, 3).setRotationZ(0.7f);
        group.add(new CanvasGroup());
        Node inner = clip(group, -50, -50, 132, 132).node().setLocalRotation(new Quaternionf().rotateY(0.8f));
        cover(inner, WHITE);

        Shot shot = render().shows(8, 8, 32, 32, WHITE);

        assertThat(shot.count(CLEAR)).isEqualTo(64 * 64 - 32 * 32);
    }

    @Test
    void clipSparesItsOwnGraphicUnmaskableOnesAndCanvasesThatOverrideSorting() {
        RectMask2D clip = clip(screen, 0, 0, 16, 16);
        clip.setPadding(0, 0, 8, 0);
        clip.node().add(new Image()).setColor(BLUE);
        box(clip.node(), 0, 20, 8, 8, RED).setMaskable(false);
        Node popup = child(clip.node(), 32, 32, 16, 16);
        popup.add(new Canvas()).setOverrideSorting(true);
        cover(clip(popup, 0, 0, 8, 8).node(), GREEN);

        Shot shot = render().shows(0, 0, 16, 16, BLUE).shows(0, 20, 8, 8, RED).shows(32, 32, 8, 8, GREEN);

        assertThat(shot.count(GREEN)).isEqualTo(64);
    }

    @Test
    void clipsOfNegativeSizeOffScreenOrDisjointShowNothing() {
        List<Image> hidden = List.of(
                cover(clip(screen, 30, 30, -10, -10).node(), RED),
                cover(clip(screen, 200, -300, 20, 20).node(), RED),
                cover(clip(clip(screen, 0, 0, 16, 16).node(), 32, 32, 16, 16).node(), RED));

        render().shows(0, 0, 64, 64, CLEAR);

        assertThat(hidden).allMatch(image -> image.canvasRenderer().isCulled());
    }

    /** Each level cuts a notch of its own, so none can be skipped unseen. */
    @ParameterizedTest
    @ValueSource(ints = {12, 16, 40})
    void nestedMasksInAScrollViewShowTheirIntersection(int depth) {
        Node content = child(clip(screen, 0, 0, 64, 56).node(), 0, 0, 64, 64);
        Node node = content;
        for (int level = 0; level < depth; level++) {
            int notch = level;
            node = child(node, 0, 0, 64, 64);
            node.add(new RawImage(Texture.generate(64, 64, (x, y) -> x == notch && y < 32 ? CLEAR : WHITE)));
            node.add(new Mask()).setShowMaskGraphic(false);
        }
        cover(node, GREEN);

        try (TestEngine engine = engine()) {
            assertThat(engine.render(easel.ui).shows(0, 32, depth, 24, CLEAR).count(GREEN))
                    .isEqualTo(64 * 56 - depth * 24);

            content.setOffsets(0, -8, 64, 56);
            assertThat(engine.render(easel.ui).shows(0, 24, depth, 32, CLEAR).count(GREEN))
                    .isEqualTo(64 * 56 - depth * 32);
            assertThat(engine.renderer().statistics().draws()).isOne();
            assertThat(engine.renderer().statistics().maskDraws()).isZero();
        }
    }

    private static RectMask2D clip(Node parent, float x, float y, float width, float height) {
        return child(parent, x, y, width, height).add(new RectMask2D());
    }
}
