package dev.gesso.control.internal.dialog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.animation.FloatSetter;
import dev.gesso.driver.UiDriver;
import dev.gesso.event.MoveDirection;
import dev.gesso.graphic.Image;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** The dialog is 2080 high on a screen of 1080, so with its margins it slides by 516 either way. */
class DialogFitTest {
    private final Stage stage = new Stage();
    private final UiDriver player = new UiDriver(stage.ui);
    private final Node dialog = stage.screen.createChild("dialog").setSize(400, 2080);
    private final List<FloatSetter> barListeners = new ArrayList<>();
    private final Fit fit = dialog.add(new Fit());
    private float barSize;
    private float barValue;

    DialogFitTest() {
        dialog.add(new Image());
        player.step();
    }

    @Test
    void itStartsAtItsTopWithOneBar() {
        assertThat(y()).isEqualTo(-516);
        assertThat(barListeners).hasSize(1);
        assertThat(barValue).isOne();
        assertThat(barSize).isEqualTo(1080f / (1080 + 1032));
    }

    @Test
    void theWheelAndTheBarSlideItAsFarAsItsEnds() {
        player.moveTo(new Vector2f(960, 540));
        player.scroll(-1);
        assertThat(y()).isEqualTo(-456);

        barListeners.get(0).set(0.5f);
        assertThat(y()).isZero();

        player.scroll(-100);
        assertThat(y()).isEqualTo(516);
        assertThat(barValue).isZero();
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
        assertThat(dialog.childCount()).isZero();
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
        protected Bar createBar(Axis axis, FloatSetter listener) {
            barListeners.add(listener);
            return new Bar(
                    dialog.createChild("bar").add(new Image()), size -> barSize = size, value -> barValue = value);
        }
    }
}
