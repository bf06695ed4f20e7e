package dev.gesso.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.driver.UiDriver;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;

/** A 100 px box lies at the screen's centre, which is pixel (640, 360). */
class GettersTest {
    private final Ui ui = new Ui();
    private final UiDriver player = new UiDriver(ui);
    private final EventSystem events = player.events();
    private final Node box = Probe.box(ui.createCanvas().node(), "box", 0, 0, 100);
    private final List<Object> seen = new ArrayList<>();

    @Test
    void theEventSystemStartsWithItsDocumentedSettings() {
        ui.update(2);
        assertThat(events.firstSelected()).isNull();
        assertThat(events.sendsNavigationEvents()).isTrue();
        assertThat(events.dragThreshold()).isEqualTo(10);
        assertThat(events.clock().getAsDouble()).isEqualTo(2);
        assertThat(events.clipboard().text()).isEmpty();
    }

    @Test
    void theEventSystemReturnsWhatWasSet() {
        DoubleSupplier clock = () -> 7;
        Clipboard clipboard = Clipboard.local();
        events.setFirstSelected(box);
        events.setSendNavigationEvents(false);
        events.setDragThreshold(3);
        events.setClock(clock);
        events.setClipboard(clipboard);
        assertThat(events.firstSelected()).isSameAs(box);
        assertThat(events.sendsNavigationEvents()).isFalse();
        assertThat(events.dragThreshold()).isEqualTo(3);
        assertThat(events.clock()).isSameAs(clock);
        assertThat(events.clipboard()).isSameAs(clipboard);
    }

    @Test
    void aScopeReturnsTheNodeThatWasNamedAndNotTheOneThatItWouldFind() {
        box.add(new Probe.Focus(new ArrayList<>()));
        FocusScope scope = box.parent().add(new FocusScope());
        player.step();
        assertThat(events.selected()).isSameAs(box);
        assertThat(scope.firstSelected()).isNull();
        scope.setFirstSelected(box);
        assertThat(scope.firstSelected()).isSameAs(box);
    }

    @Test
    void eachPressStartsWithTheDragThreshold() {
        EventTrigger.onDown(box, event -> {
            seen.add(event.useDragThreshold());
            event.setUseDragThreshold(false);
            seen.add(event.useDragThreshold());
        });
        player.click(box);
        player.click(box);
        assertThat(seen).containsExactly(true, false, true, false);
    }

    @Test
    void aDragTellsWhereItBeganAndHowItLastMoved() {
        EventTrigger.onDrag(box, event -> {
            seen.add(List.of(event.pressX(), event.pressY(), event.x(), event.y(), event.deltaX(), event.deltaY()));
            seen.add(List.of(event.pointerId(), event.isTouch(), event.button(), event.isDragging(), event.dragged()));
        });
        player.step();
        events.touchDown(5, 630, 350);
        events.touchMove(5, 632, 351);
        events.touchMove(5, 650, 345);
        assertThat(seen)
                .containsExactly(
                        List.of(630f, 350f, 650f, 345f, 18f, -6f), List.of(5, true, MouseButton.LEFT, true, box));
    }
}
