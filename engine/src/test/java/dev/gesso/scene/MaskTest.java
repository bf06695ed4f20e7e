package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.testing.Stage;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import org.junit.jupiter.api.Test;

class MaskTest {
    private final Stage stage = new Stage();
    private final Texture texture = Texture.generate(8, 8, (x, y) -> 0xFFFFFF00 | x * 30);
    private final Node holder = stage.screen.createChild("holder");
    private final Image shape = holder.createChild("mask").add(new Image(Sprite.of(texture)));
    private final Mask mask = shape.node().add(new Mask());
    private final Image child = shape.node().createChild("child").add(new Image());

    @Test
    void aMaskIsDrawnAgainOnlyWhenItsGraphicOrScaleChanges() {
        assertMasksDrawn(1);
        holder.setAnchoredPosition(30, 30).setRotationZ(1);
        shape.canvasRenderer().setAlpha(0.5f);
        child.setColor(0xFF0000FF);
        assertMasksDrawn(0);
        shape.node().setSize(200, 50);
        assertMasksDrawn(1);
        texture.update(0, 0, 1, 1, new int[] {-1});
        assertMasksDrawn(1);
        holder.setLocalScale(3, 3);
        assertMasksDrawn(1);
        holder.setLocalScale(2.95f, 2.95f);
        assertMasksDrawn(0);
        stage.ui.setContentScale(2);
        assertMasksDrawn(1);
    }

    @Test
    void aHiddenMaskGraphicStillMasksAndRebuilds() {
        mask.setShowMaskGraphic(false);
        assertThat(stage.drawn())
                .hasSize(2)
                .allMatch(triangle -> triangle.paint().clips().size() == 1);
        shape.setType(Image.Type.FILLED);
        shape.setFillAmount(0.3f);
        assertMasksDrawn(1);
        mask.setEnabled(false);
        assertThat(stage.drawn())
                .hasSizeGreaterThan(2)
                .allMatch(triangle -> triangle.paint().clips().isEmpty());
    }

    @Test
    void anEmptyMaskHidesEverythingOrInvertedNothing() {
        shape.setType(Image.Type.FILLED);
        shape.setFillAmount(0);
        assertThat(stage.drawn()).isEmpty();
        mask.setInverted(true);
        assertThat(stage.drawn()).hasSize(2);
    }

    @Test
    void masksNestDeeplyInOneBatchAndFreeTheirImage() {
        Node node = child.node();
        for (int level = 0; level < 40; level++) {
            node.add(level % 2 == 0 ? new Mask() : new RectMask2D());
            node = node.createChild("level")
                    .setSize(100 + 20 * level, 100)
                    .add(new Image())
                    .node();
        }
        assertThat(stage.checkedFrame().batches()).isOne();
        assertThat(stage.gpu.triangles())
                .last()
                .matches(triangle -> triangle.paint().clips().size() == 41);
        assertThat(stage.gpu.heldImages()).isEqualTo(2);

        holder.destroy();
        stage.frame();
        assertThat(stage.gpu.heldImages()).isOne();
    }

    @Test
    void aMaskLargerThanAnyImageIsDrawnCoarser() {
        shape.node().setSize(50_000, 100);
        assertMasksDrawn(1);
    }

    private void assertMasksDrawn(int count) {
        stage.checkedFrame();
        assertThat(stage.gpu.masksDrawn()).isEqualTo(count);
    }
}
