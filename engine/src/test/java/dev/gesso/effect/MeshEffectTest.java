package dev.gesso.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.gesso.frame.Table;
import dev.gesso.graphic.Image;
import dev.gesso.mesh.VertexChannel;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MeshEffectTest {
    private static final Sprite FRAME =
            Sprite.of(Texture.generate(32, 32, (x, y) -> -1)).withBorder(4, 4, 4, 4);

    private final Stage stage = new Stage();
    private final Image image = stage.addImage("image");
    private final Node node = image.node();

    @Test
    void everyChangeRebuildsTheMeshAndNoRepeatDoes() {
        Shadow shadow = node.add(new Shadow());
        Gradient gradient = node.add(new Gradient());
        stage.frame();
        List<Runnable> changes = List.of(
                () -> shadow.setEffectColor(0xFF0000FF),
                () -> shadow.setEffectDistance(4, 5),
                () -> shadow.setUseGraphicAlpha(false),
                () -> shadow.setEnabled(false),
                () -> shadow.setEnabled(true),
                () -> gradient.setLinear(1, 2, 3),
                () -> gradient.setCorners(1, 2, 3, 4),
                () -> gradient.setExtent(Gradient.Extent.MESH),
                shadow::destroy);
        for (Runnable change : changes) {
            change.run();
            assertThat(stage.checkedFrame().meshRebuilds()).isOne();
            assertThat(stage.ui.statistics().materialRebuilds()).isZero();
            change.run();
            assertThat(stage.frame().meshRebuilds()).isZero();
        }
        node.didApplyAnimationProperties();
        assertThat(stage.frame().meshRebuilds()).isOne();
    }

    @Test
    void anEffectCanBeSetUpBeforeItHasANodeOrAGraphic() {
        Outline outline = new Outline();
        outline.setEffectDistance(2, -9000);
        Node bare = stage.screen.createChild("bare");
        bare.add(outline).setEffectColor(0xFF0000FF);
        bare.add(new Image());

        assertThat(stage.drawn()).hasSize(2 + 10);
        assertThat(outline.overhang()).isEqualTo(600);
        assertThatThrownBy(() -> outline.setEffectDistance(Float.NaN, 0)).hasMessageContaining("NaN");
    }

    @Test
    void outlinedQuadsAndSlicesStayCompactAndInTheirSlots() {
        node.add(new Outline());
        assertRebuildUploads(1);
        image.setSprite(FRAME);
        image.setType(Image.Type.SLICED);
        assertRebuildUploads(2);
        node.add(new Shadow());
        assertRebuildUploads(10);
        assertThat(image.canvasRenderer().getMesh(new VertexHelper()).currentVertCount())
                .isEqualTo(36 * 5 * 2);
    }

    @Test
    void positionAsUv1EnablesItsChannelOnEachCanvasThatItMeets() {
        node.add(new PositionAsUV1());
        assertThat(stage.drawn().get(0).corners().get(1).extras()).startsWith(0f, -50f, 50f);

        Node panel = stage.ui.createCanvas().node().createChild("panel");
        node.setParent(panel);
        assertThat(node.canvas().isChannelEnabled(VertexChannel.UV1)).isTrue();
        assertThat(panel.add(new Canvas()).isChannelEnabled(VertexChannel.UV1)).isTrue();
        stage.checkedFrame();
    }

    @Test
    void noImageTypeOrEffectAllocatesWhenItRebuilds() {
        List<Image> images = new ArrayList<>();
        for (Image.Type type : Image.Type.values()) {
            for (Sprite sprite : List.of(FRAME, FRAME.withTrim(1, 2, 3, 6))) {
                Image shown = stage.screen.createChild("shown").add(new Image(sprite, type));
                shown.setFillAmount(0.6f);
                shown.setPreserveAspect(true);
                shown.node().add(new Outline());
                shown.node().add(Gradient.corners(0xFF0000FF, -1, 0xFF, -1)).setExtent(Gradient.Extent.MESH);
                shown.node().add(new PositionAsUV1());
                shown.node().add(Gradient.vertical(0xFF, -1));
                shown.node().add(new Shadow());
                images.add(shown);
            }
        }
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // Few rounds, so that garbage cannot hide behind the optimising compiler's escape analysis.
        for (int round = 0; round < 4; round++) {
            images.forEach(Image::setVerticesDirty);
            long before = threads.getCurrentThreadAllocatedBytes();
            stage.ui.update(0);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(stage.ui.statistics().meshRebuilds()).isEqualTo(images.size());
        assertThat(least).isZero();
    }

    private void assertRebuildUploads(int records) {
        stage.checkedFrame();
        image.setColor(image.color() - 1);
        stage.checkedFrame();
        assertThat(stage.gpu.uploadedBytes(Table.GEOMETRY)).isEqualTo(records * Table.GEOMETRY.recordBytes());
        assertThat(stage.gpu.uploadedBytes(Table.ENTRIES)).isZero();
    }
}
