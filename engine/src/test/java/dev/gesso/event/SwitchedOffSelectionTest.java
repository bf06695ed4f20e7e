package dev.gesso.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import org.junit.jupiter.api.Test;

/** The node here has no control, which would deselect it as it is switched off. */
class SwitchedOffSelectionTest {
    private final Stage stage = new Stage();
    private final EventSystem events = EventSystem.of(stage.ui);
    private final Node node = stage.screen.createChild("plain");

    SwitchedOffSelectionTest() {
        events.select(node);
        stage.frame();
        node.setActive(false);
    }

    @Test
    void askingForTheSelectionDoesNotChangeIt() {
        assertThat(events.selected()).isNull();
        node.setActive(true);

        assertThat(events.selected()).isSameAs(node);
    }

    @Test
    void anUpdateForgetsIt() {
        stage.frame();
        node.setActive(true);

        assertThat(events.selected()).isNull();
    }

    @Test
    void clearingTheSelectionForgetsIt() {
        events.select(null);
        node.setActive(true);

        assertThat(events.selected()).isNull();
    }
}
