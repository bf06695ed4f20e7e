package dev.gesso.vulkan;

import static dev.gesso.color.Colors.BLACK;
import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.mesh.UIVertex;
import dev.gesso.mesh.VertexChannel;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.List;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;

class GeometryPixelsTest extends RendererTest {
    @Test
    void boxCoversExactlyItsPixelsWithYUp() {
        easel.box(3, 5, 20, 10, 0x12ABEFFF);

        Shot shot = render().shows(3, 5, 20, 10, 0x12ABEFFF);

        assertThat(shot.count(CLEAR)).isEqualTo(64 * 64 - 200);
    }

    @Test
    void laterSiblingsAndChildrenPaintOver() {
        Image parent = easel.box(0, 0, 30, 30, RED);
        Easel.box(parent.node(), 10, 10, 30, 30, GREEN);
        easel.box(20, 20, 30, 30, BLUE);

        render().shows(5, 5, RED).shows(15, 15, GREEN).shows(25, 25, BLUE);
    }

    @Test
    void positiveRotationIsAnticlockwiseAndMirroringIsNotCulled() {
        easel.box(12, 30, 40, 4, RED).node().setRotationZ((float) Math.PI / 4);
        easel.box(0, 56, 8, 8, GREEN).node().setLocalScale(-1, 1);

        render().shows(42, 42, RED).shows(21, 21, RED).shows(42, 21, CLEAR).shows(0, 56, 8, 8, GREEN);
    }

    @Test
    void depthIsFlattenedAndNeverClipped() {
        Node turned = easel.box(12, 0, 40, 10, RED).node();
        turned.setLocalRotation(new Quaternionf().rotateY((float) Math.PI / 3));
        easel.box(0, 0, 8, 8, GREEN).node().setLocalPosition(0, 0, -5000).setAnchoredPosition(32, 32);

        Shot shot = render().shows(22, 0, 20, 10, RED).shows(28, 28, 8, 8, GREEN);

        assertThat(shot.count(RED)).isEqualTo(200);
    }

    @Test
    void trianglesInterpolateColourAndMixWithQuads() {
        easel.mesh(Texture.WHITE, mesh -> {
            mesh.addQuad(56, 56, 64, 64, BLUE);
            int first = mesh.addVert(0, 0, BLACK, 0, 0);
            mesh.addVert(51, 0, RED, 0, 0);
            mesh.addVert(0, 51, GREEN, 0, 0);
            mesh.addTriangle(first, first + 1, first + 2);
        });

        // Each channel rises by 5 a pixel, and is sampled at the pixel's centre.
        render().shows(10, 20, 0x356700FF).shows(30, 30, CLEAR).shows(56, 56, 8, 8, BLUE);
    }

    @Test
    void extraChannelsLeaveThePictureAloneButZTurnsWithTheNode() {
        for (VertexChannel channel : VertexChannel.values()) {
            easel.canvas.setChannelEnabled(channel, true);
        }
        Node node = easel.mesh(
                        Texture.WHITE,
                        mesh -> mesh.addUIVertexQuad(
                                loaded(8, 8, 30), loaded(8, 24, 30), loaded(24, 24, 50), loaded(24, 8, 50)))
                .node();

        try (TestEngine engine = engine()) {
            assertThat(engine.render(easel.ui).shows(8, 8, 16, 16, GREEN).count(GREEN))
                    .isEqualTo(256);

            node.setLocalRotation(new Quaternionf().rotateY((float) Math.PI / 2));
            assertThat(engine.render(easel.ui).shows(30, 8, 20, 16, GREEN).count(GREEN))
                    .isEqualTo(320);
        }
    }

    @Test
    void touchingTranslucentQuadsNeitherOverlapNorCrack() {
        Node grid = easel.mesh(Texture.WHITE, mesh -> {
                    for (int column = -20; column < 20; column++) {
                        for (int row = -20; row < 20; row++) {
                            mesh.addQuad(column * 5.3f, row * 5.3f, (column + 1) * 5.3f, (row + 1) * 5.3f, 0xFFFFFF80);
                        }
                    }
                })
                .node();
        grid.setRotationZ(0.4f);

        render().shows(0, 0, 64, 64, 0x80808080);
    }

    @Test
    void tintAndNestedGroupsMultiply() {
        Node outer = easel.node(0, 0, 64, 64);
        outer.add(new CanvasGroup()).setAlpha(0.5f);
        Node inner = Easel.child(outer, 32, 0, 32, 64);
        inner.add(new CanvasGroup()).setAlpha(0.5f);
        Easel.box(inner, 0, 0, 8, 8, WHITE);
        CanvasGroup independent = Easel.box(inner, 0, 16, 8, 8, BLUE).node().add(new CanvasGroup());
        independent.setIgnoreParentGroups(true);
        easel.box(0, 0, 8, 8, 0xFF80FFFF).canvasRenderer().setColor(0x80FF00FF);
        easel.box(0, 16, 8, 8, RED).canvasRenderer().setAlpha(0.2f);

        render().shows(36, 4, 0x40404040)
                .shows(36, 20, BLUE)
                .shows(4, 4, 0x808000FF)
                .shows(4, 20, 0x33000033);
    }

    @Test
    void longChainOfSpacesAddsUp() {
        Node node = easel.canvas.node();
        for (int depth = 0; depth < 40; depth++) {
            node = Easel.child(node, 1, 1, 4, 4);
            node.add(new CanvasGroup()).setAlpha(0.99f);
        }
        node.add(new Image());

        int faded = (int) Math.round(255 * Math.pow(0.99, 40));
        render().shows(40, 40, 4, 4, faded * 0x01010101).shows(39, 39, CLEAR);
    }

    @Test
    void canvasesDrawInSortingOrderUnlessNestedWithoutOverride() {
        Canvas lifted = easel.box(0, 0, 16, 16, RED).node().add(new Canvas());
        lifted.setOverrideSorting(true);
        lifted.setSortingOrder(1);
        easel.box(16, 0, 16, 16, RED).node().add(new Canvas()).setSortingOrder(1);
        easel.box(0, 0, 48, 16, GREEN);
        Canvas behind = easel.ui.createCanvas();
        behind.setSortingOrder(-1);
        Easel.box(behind.node(), 0, 0, 64, 16, BLUE);

        render().shows(8, 8, RED).shows(24, 8, GREEN).shows(40, 8, GREEN).shows(56, 8, BLUE);
    }

    private static UIVertex loaded(float x, float y, float z) {
        UIVertex vertex = new UIVertex();
        vertex.position.set(x, y, z);
        vertex.color = GREEN;
        List.of(vertex.uv1, vertex.uv2, vertex.uv3, vertex.tangent).forEach(channel -> channel.set(-77));
        vertex.normal.set(99);
        return vertex;
    }
}
