package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Box;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Billboard;
import dev.gesso.scene.Camera;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.RenderMode;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PixelPerfectPixelsTest extends RendererTest {
    private static final Texture CHECKS = Texture.generate(9, 9, (x, y) -> (x + y) % 2 == 0 ? RED : BLUE);

    @BeforeEach
    void snap() {
        easel.canvas.setPixelPerfect(true);
    }

    @Test
    void aSpriteKeepsItsTexelsAsItMovesAndIsNotRebuilt() {
        Node content = easel.node(0, 0, 0, 0);
        Easel.child(content, 10, 10, 9, 9).add(new RawImage(CHECKS));
        try (TestEngine engine = engine()) {
            engine.render(easel.ui);
            for (int step = 1; step < 12; step++) {
                content.setAnchoredPosition(step * 0.25f, step * 0.3f);
                Shot shot = engine.render(easel.ui);

                assertChecks(shot).shows(10 + Math.round(step * 0.25f), 10 + Math.round(step * 0.3f), RED);
                assertThat(easel.ui.statistics().meshRebuilds()).isZero();
            }
            easel.canvas.setPixelPerfect(false);
            assertThat(engine.render(easel.ui).count(RED)).isLessThan(41);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0.75f, 1, 1.25f, 1.5f})
    void translucentRectsThatTouchLeaveNoGapAndNoOverlap(float scale) {
        easel.canvas.setScaleFactor(scale);
        int half = 0xFF000080;
        for (int i = 0; i < 36; i++) {
            float x = 2.5f + 5.5f * (i % 6);
            float y = 3.1f + 5.3f * Math.floorDiv(i, 6);
            Node cell = i % 5 == 0
                    ? easel.box(x, y, 5.5f, 5.3f, half).node()
                    : easel.shape(x, y, 5.5f, 5.3f, BoxStyle.PLAIN, half).node();
            cell.setPivotKeepingRect(i / 36f, 0.5f);
        }
        int left = Math.round(2.5f * scale);
        int bottom = Math.round(3.1f * scale);
        int width = Math.round(35.5f * scale) - left;
        int height = Math.round(34.9f * scale) - bottom;

        Shot shot = render(options -> options.size = 60).shows(left, bottom, width, height, 0x80000080);

        assertThat(shot.count(CLEAR)).isEqualTo(60 * 60 - width * height);
    }

    @Test
    void aBorderIsWholePixelsWideOnEverySide() {
        easel.canvas.setScaleFactor(1.25f);
        easel.shape(4.3f, 4.3f, 32.2f, 32.2f, BoxStyle.PLAIN.withBorder(1, RED), GREEN);

        Shot shot = render().shows(6, 6, 39, 39, GREEN);

        assertThat(shot.count(RED)).isEqualTo(41 * 41 - 39 * 39);
        assertThat(shot.count(CLEAR)).isEqualTo(64 * 64 - 41 * 41);
    }

    @Test
    void nestedClipsEndOnThePixelsThatTheirRectsWould() {
        Node outer = easel.node(5.5f, 5.3f, 30.2f, 40.4f);
        outer.add(new RectMask2D());
        Node inner = Easel.child(outer, 10.2f, -9, 60, 30.2f)
                .setPivotKeepingRect(0.5f, 0.5f)
                .setLocalScale(-1, 1);
        inner.add(new RectMask2D());
        Easel.cover(inner, RED).node().setRotationZ(0.3f);

        Shot shot = render().shows(16, 5, 20, 22, RED);

        assertThat(shot.count(CLEAR)).isEqualTo(64 * 64 - 20 * 22);
    }

    @Test
    void whatIsTurnedIsLeftAlone() {
        Node turned = easel.node(5.3f, 5.3f, 20.4f, 20.4f).setRotationZ(0.05f);
        turned.add(new Box(BoxStyle.PLAIN.withBorder(1.5f, RED)));
        turned.add(new RectMask2D());
        Easel.box(turned, 10.3f, 10.3f, 30, 30, GREEN);
        easel.picture(40.3f, 40.3f, 9, 9, CHECKS).node().setLocalRotation(new Quaternionf().rotationY(0.3f));
        Shot snapped = render();

        easel.canvas.setPixelPerfect(false);

        assertThat(snapped.differences(render(), 0)).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void aSpriteInAFlatWorldSnapsAsTheCameraPans(Billboard billboard) {
        Camera camera = new Camera().setProjection(new Matrix4f().orthoSymmetric(64, 64, -9, 9, true));
        easel.canvas.setRenderMode(RenderMode.worldSpace(camera).withBillboard(billboard));
        easel.canvas.node().setSize(9, 9).add(new RawImage(CHECKS));
        camera.setView(new Matrix4f().translation(3.3f, -7.1f, 0));

        assertChecks(render()).shows(31, 20, RED);
    }

    private static Shot assertChecks(Shot shot) {
        assertThat(shot.count(RED)).isEqualTo(41);
        assertThat(shot.count(BLUE)).isEqualTo(40);
        return shot;
    }
}
