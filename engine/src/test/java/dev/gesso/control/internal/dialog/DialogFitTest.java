package dev.gesso.control.internal.dialog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.driver.UiDriver;
import dev.gesso.event.MoveDirection;
import dev.gesso.graphic.Image;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import java.util.EnumMap;
import java.util.Map;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** The dialog is 2080 high on a screen of 1080, so with its margins it slides by 516 either way. */
class DialogFitTest {
    private final Stage stage = new Stage();
    private final UiDriver player = new UiDriver(stage.ui);
    private final Node dialog = stage.screen.createChild("dialog").setSize(400, 2080);
    private final Map<Axis, String> bars = new EnumMap<>(Axis.class);
    private final Fit fit = dialog.add(new Fit());

    DialogFitTest() {
        dialog.add(new Image());
        player.step();
    }

    @Test
    void itStartsAtItsTop() {
        assertThat(y()).isEqualTo(-516);
        assertThat(bars.values()).containsExactly("0.0 of 0.0", "1032.0 of 1032.0");
    }

    @Test
    void theWheelSlidesItAsFarAsItsEnds() {
        player.moveTo(new Vector2f(960, 540));
        player.scroll(-1);
        assertThat(y()).isEqualTo(-456);

        player.scroll(-100);
        assertThat(y()).isEqualTo(516);
        assertThat(bars.get(Axis.VERTICAL)).isEqualTo("0.0 of 1032.0");
    }

    @Test
    void navigationScrollsUntilTheNextControlIsNear() {
        Node near = dialog.createChild("near");
        Node far = dialog.createChild("far").setAnchoredPosition(0, -900);

        assertThat(DialogFit.scrollsFirst(near, near, MoveDirection.DOWN)).isFalse();
        assertThat(DialogFit.scrollsFirst(near, null, MoveDirection.UP)).isFalse();
        assertThat(DialogFit.scrollsFirst(near, far, MoveDirection.DOWN)).isTrue();
        assertThat(y()).isEqualTo(-456);
    }

    @Test
    void itIsATabStopOnlyWhileItHasNoControl() {
        DialogScroller scroller = dialog.component(DialogScroller.class);
        assertThat(scroller.isTabStop()).isTrue();

        dialog.createChild("control");
        assertThat(scroller.isTabStop()).isFalse();
    }

    @Test
    void onceItFitsItGoesHomeAndLosesItsBar() {
        stage.ui.setScreenSize(1920, 2200);
        player.step();

        assertThat(y()).isZero();
        assertThat(bars.values()).containsOnly("0.0 of 0.0");
    }

    @Test
    void itIsNoWiderThanTheScreenUnlessItsMinimumIs() {
        assertThat(fit.maxSize(Axis.HORIZONTAL)).isEqualTo(1888);

        dialog.add(new LayoutElement().setMinSize(Axis.HORIZONTAL, 3000));
        assertThat(fit.maxSize(Axis.HORIZONTAL)).isEqualTo(3000);
    }

    private float y() {
        return dialog.anchoredPosition(new Vector2f()).y;
    }

    private final class Fit extends DialogFit {
        @Override
        protected Node area() {
            return stage.screen;
        }

        @Override
        protected boolean isNavigable(Node node) {
            return node.name().equals("control");
        }

        @Override
        protected boolean isDraggable() {
            return false;
        }

        @Override
        protected void showBar(Axis axis) {
            bars.put(axis, position(axis) + " of " + travel(axis));
        }
    }
}
