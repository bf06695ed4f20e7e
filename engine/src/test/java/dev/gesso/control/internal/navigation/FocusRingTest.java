package dev.gesso.control.internal.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.color.Colors;
import dev.gesso.graphic.Box;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import org.junit.jupiter.api.Test;

class FocusRingTest {
    private final Stage stage = new Stage();
    private final Node target = stage.screen.createChild("target").setSize(100, 40);
    private final FocusRing ring = FocusRing.around(target);

    @Test
    void itReachesOutsideItsTargetButNotOffTheScreen() {
        stage.frame();
        assertThat(ring.node().width()).isEqualTo(107);

        target.snapTo(AnchorPreset.MIDDLE_LEFT);
        stage.frame();
        assertThat(ring.node().width()).isEqualTo(103.5f);
        assertThat(ring.node().height()).isEqualTo(47);
    }

    @Test
    void itsCornersFollowItsTargetsBox() {
        Box box = ring.node().component(Box.class);
        ring.paint(Colors.WHITE, 4);
        assertThat(box.style()).isEqualTo(BoxStyle.PLAIN.withCornerRadius(7.5f).withBorder(2, Colors.WHITE));

        target.add(new Box(BoxStyle.PLAIN.withCornerRadius(10)));
        ring.paint(Colors.WHITE, 4);
        assertThat(box.style().corners().topLeft()).isEqualTo(13.5f);
    }
}
