package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScreenMappingTest {
    private final Ui ui = new Ui();
    private final Canvas canvas = ui.createCanvas();
    private final Node node = canvas.node().createChild("node");
    private final Vector2f point = new Vector2f();

    @BeforeEach
    void sizeScreen() {
        ui.setScreenSize(800, 600);
    }

    @Test
    void aTiltedNodeIsMetInItsOwnPlane() {
        canvas.setScaleFactor(2);
        node.setLocalPosition(10, 20, 30).setLocalRotation(new Quaternionf().rotationY((float) Math.PI / 3));

        assertThat(node.localToScreen(40, 5, point)).isTrue();
        assertThat(point.distance(460, 350)).isLessThan(1e-3f);
        assertThat(node.screenToLocal(460, 350, point)).isTrue();
        assertThat(point.distance(40, 5)).isLessThan(1e-3f);

        Matrix4f toLocal = node.localToScreen(new Matrix4f()).invert();
        assertThat(toLocal.transform(new Vector4f(460, 350, 0, 1)).distance(40, 5, 0, 1))
                .isLessThan(1e-3f);
    }

    @Test
    void theDeterminantTellsFrontFromBack() {
        assertThat(node.setLocalScale(1, 1, 0).localToScreen(new Matrix4f()).determinant())
                .isPositive();
        node.setLocalRotation(new Quaternionf().rotationY(3));
        assertThat(node.localToScreen(new Matrix4f()).determinant()).isNegative();
    }

    @Test
    void aNodeScaledToNothingIsNeverMet() {
        assertThat(node.setLocalScale(0, 1).screenToLocal(400, 300, point.set(7, 7)))
                .isFalse();
        assertThat(point).isEqualTo(new Vector2f(7, 7));
    }
}
