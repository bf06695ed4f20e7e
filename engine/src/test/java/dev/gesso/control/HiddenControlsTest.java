package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.driver.UiDriver;
import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import dev.gesso.event.MoveDirection;
import dev.gesso.layout.Padding;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What {@link Node#setVisible} does to controls that are in use. */
class HiddenControlsTest {
    private final Stage stage = new Stage();
    private final UiDriver player = new UiDriver(stage.ui);
    private final EventSystem events = player.events();
    private final Node form =
            Widgets.column(stage.screen, "form", 4, Padding.all(8)).setSize(300, 400);

    @Test
    void navigationAndTabSkipThem() {
        Button first = Button.create(form, "First");
        Button.create(form, "Second").node().setVisible(false);
        Button third = Button.create(form, "Third");
        player.step();

        first.select();
        player.move(MoveDirection.DOWN);
        assertThat(third.isSelected()).isTrue();
        first.select();
        player.tap(Key.TAB);
        assertThat(third.isSelected()).isTrue();
    }

    @Test
    void theSelectionTakesNoMoreInputAndLosesItsRing() {
        Button button = Button.create(form, "Buy");
        List<String> clicks = new ArrayList<>();
        button.onClick(() -> clicks.add("click"));
        button.select();
        player.step();
        assertThat(button.node().find("Focus ring")).isNotNull();

        form.setVisible(false);
        events.submit();
        form.setVisible(true);
        player.step();
        assertThat(clicks).isEmpty();
        assertThat(events.selected()).isNull();
        assertThat(button.node().find("Focus ring")).isNull();
    }

    @Test
    void aHoverAndItsTooltipEnd() {
        Button button = Button.create(form, "Buy");
        Tooltip tooltip = button.node().add(new Tooltip("Costs 5"));
        player.step();
        player.hover(button.node());
        player.step(1);
        assertThat(tooltip.isShowing()).isTrue();

        form.setVisible(false);
        player.step();
        assertThat(tooltip.isShowing() || events.isHovered(button.node()) || events.wantsPointer())
                .isFalse();
        assertThat(stage.drawn()).isEmpty();
    }

    @Test
    void aDragEnds() {
        Slider slider = Slider.create(form, "Volume", 0, 1, 0.5f);
        player.step();
        player.hover(slider.node());
        player.press();
        player.moveTo(player.pointOf(slider.node(), 0.7f, 0.5f));
        float value = slider.value();

        form.setVisible(false);
        player.moveTo(player.pointOf(slider.node(), 0.1f, 0.5f));
        assertThat(events.dragged()).isNull();
        assertThat(slider.value()).isEqualTo(value);
    }

    @Test
    void aFieldKeepsWhatWasBeingComposedAndEndsItsEdit() {
        InputField field = InputField.create(form, "Name");
        List<String> ended = new ArrayList<>();
        field.onEndEdit(ended::add);
        player.step();
        player.click(field.node());
        events.composition("か", 1);

        form.setVisible(false);
        assertThat(events.wantsTextInput()).isFalse();
        events.text("x");
        assertThat(ended).containsExactly("か");
    }

    @Test
    void aDropdownsListCloses() {
        Dropdown dropdown = Dropdown.create(form, "Size", List.of("S", "M"));
        player.step();
        player.click(dropdown.node());

        form.setVisible(false);
        player.settle();
        assertThat(dropdown.isOpen()).isFalse();
        assertThat(events.selected()).isNull();
        assertThat(stage.drawn()).isEmpty();
    }

    @Test
    void aModalGivesTheSelectionBackAndReturnsOnTop() {
        Button opener = Button.create(form, "Open");
        opener.select();
        Modal first = Modal.create(stage.screen, "first");
        Button ok = Button.create(first.content(), "OK");
        player.step();

        first.node().setVisible(false);
        player.step();
        assertThat(events.focusScope()).isNull();
        assertThat(opener.isSelected()).isTrue();

        Button.create(Modal.create(stage.screen, "second").content(), "Cancel");
        first.node().setVisible(true);
        player.step();
        assertThat(ok.isSelected() && events.canReach(ok.node())).isTrue();
    }

    @Test
    void theDriverDoesNotFindThem() {
        Button button = Button.create(form, "Buy");
        form.setVisible(false);

        assertThat(player.showsText("Buy")).isFalse();
        assertThatThrownBy(() -> player.findText("Buy")).hasMessageEndingWith("is hidden");
        assertThatThrownBy(() -> player.click(button.node())).hasMessageEndingWith("is hidden");
    }
}
