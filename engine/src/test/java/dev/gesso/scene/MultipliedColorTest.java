package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.color.Colors;
import dev.gesso.effect.Shadow;
import dev.gesso.frame.Table;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.testing.Stage;
import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class MultipliedColorTest {
    private final Stage stage = new Stage();
    private final Wedge wedge = stage.screen.createChild("wedge").add(new Wedge());

    @Test
    void aNewColourIsFourBytesAndNoRebuild() {
        stage.frame();
        wedge.setColor(0xFF0000FF);

        assertThat(stage.ui.needsFrame()).isTrue();
        FrameStatistics frame = stage.frame();
        assertThat(frame.meshRebuilds()).isZero();
        assertThat(frame.uploadedBytes()).isEqualTo(Table.COLORS.recordBytes());
        assertThat(drawnColor(0)).isEqualTo(new Vector4f(1, 0, 0, 1));
        assertThat(wedge.canvasRenderer().getMesh(new VertexHelper()).color(2)).isEqualTo(0x800000FF);
    }

    @Test
    void aColourThatWasSetWhileItWasAwayShows() {
        Wedge late = new Wedge();
        late.setColor(0x00FF00FF);
        stage.screen.createChild("late").add(late);
        wedge.setEnabled(false);
        wedge.setColor(0x0000FFFF);
        wedge.setEnabled(true);
        stage.frame();

        assertThat(drawnColor(0)).isEqualTo(new Vector4f(0, 0, 1, 1));
        assertThat(drawnColor(1)).isEqualTo(new Vector4f(0, 1, 0, 1));
    }

    @Test
    void onlyWhileAModifierMayReadItDoesANewColourRebuild() {
        Shadow shadow = wedge.node().add(new Shadow() {});
        stage.frame();
        wedge.setColor(0xFF000000);
        assertThat(stage.frame().meshRebuilds()).isOne();
        assertThat(drawnColor(0).w).isZero();
        assertThat(drawnColor(1)).isEqualTo(new Vector4f(1, 0, 0, 0));

        shadow.setEnabled(false);
        stage.frame();
        wedge.setColor(0x00FF00FF);
        assertThat(stage.frame().meshRebuilds()).isZero();
        assertThat(drawnColor(0)).isEqualTo(new Vector4f(0, 1, 0, 1));
    }

    @Test
    void aMeshThatIsSetIsDrawnAsItIsUntilTheNextColour() {
        wedge.setColor(0x808080FF);
        stage.frame();
        Vector4f before = drawnColor(0);
        wedge.canvasRenderer().setMesh(wedge.canvasRenderer().getMesh(new VertexHelper()));
        stage.frame();
        assertThat(drawnColor(0)).isEqualTo(before);

        wedge.setColor(0xFF0000FF);
        stage.frame();
        assertThat(drawnColor(0)).isEqualTo(new Vector4f(1, 0, 0, 1));
    }

    @Test
    void callbacksAndAMaskHearOfANewColour() {
        wedge.node().add(new Mask());
        Stage.addImages(wedge.node(), 1);
        AtomicInteger calls = new AtomicInteger();
        wedge.registerDirtyVerticesCallback(calls::incrementAndGet);
        stage.frame();
        wedge.setColor(0xFFFFFF80);

        assertThat(stage.frame().meshRebuilds()).isZero();
        assertThat(stage.gpu.masksDrawn()).isOne();
        assertThat(calls).hasValue(1);
    }

    private Vector4f drawnColor(int triangle) {
        return stage.gpu.triangles().get(triangle).corners().get(0).color();
    }

    private static final class Wedge extends MaskableGraphic {
        @Override
        protected boolean isMultipliedByColor() {
            return true;
        }

        @Override
        protected void onPopulateMesh(VertexHelper mesh) {
            mesh.addTriangle(
                    mesh.addVert(0, 0, Colors.WHITE, 0, 0),
                    mesh.addVert(0, 9, Colors.WHITE, 0, 0),
                    mesh.addVert(9, 0, 0x808080FF, 0, 0));
        }
    }
}
