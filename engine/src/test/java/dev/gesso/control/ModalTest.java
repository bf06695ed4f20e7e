package dev.gesso.control;

import static dev.gesso.event.MoveDirection.DOWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.driver.UiDriver;
import dev.gesso.event.FocusScope;
import dev.gesso.event.Key;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.List;
import org.junit.jupiter.api.Test;

class ModalTest {
    private final Ui ui = new Ui();
    private final Node screen = ui.createCanvas().node();
    private final UiDriver player = new UiDriver(ui);
    private final Button hud = Button.create(screen, "Menu");
    private int opened;

    ModalTest() {
        hud.node().setAnchoredPosition(0, -300);
        hud.onClick(() -> opened++);
        hud.select();
    }

    @Test
    void aGamepadOpensAConfirmationOverAMenuAndBacksOutOfBoth() {
        Modal pause = modal("Pause", "Resume", "Quit");
        button("Quit").onClick(() -> modal("Confirm", "No", "Yes"));
        assertSelected("Resume");

        player.move(DOWN);
        player.submit();
        assertSelected("No");
        assertThat(player.cancel()).isTrue();
        assertSelected("Quit");
        player.tap(Key.ESCAPE);

        assertThat(pause.isDestroyed()).isTrue();
        assertSelected("Menu");
        assertThat(player.cancel()).isFalse();
    }

    @Test
    void navigationTabAndThePointerStayInside() {
        modal("Pause", "Resume", "Quit");
        player.move(DOWN);
        player.move(DOWN);
        assertSelected("Quit");
        player.tap(Key.TAB);
        assertSelected("Resume");

        assertThat(player.click(player.centerOf(hud.node()))).isTrue();
        assertThat(opened).isZero();
        assertThat(player.submit()).isTrue();
        assertSelected("Resume");
    }

    @Test
    void aSecondSubmitInTheSameFrameDoesNotReachTheButtonBehind() {
        hud.onClick(() -> Modal.create(screen, "Wait"));
        player.events().submit();

        assertThat(player.submit()).isTrue();
        assertThat(player.move(DOWN)).isTrue();
        assertThat(opened).isEqualTo(1);
        assertThat(player.cancel()).as("nothing listens").isFalse();
    }

    @Test
    void aControlThatWasChosenBeforeTheUpdateKeepsTheSelection() {
        Modal modal = Modal.create(screen, "Confirm");
        Button.create(modal.content(), "Yes");
        Button.create(modal.content(), "No").select();

        assertSelected("No");
    }

    @Test
    void theWayBackSurvivesClosingInAnyOrderAndReplacing() {
        Modal pause = modal("Pause", "Resume");
        Modal confirm = modal("Confirm", "No");
        pause.close();
        assertSelected("No");
        confirm.close();
        confirm.close();
        modal("Saving", "Stop").close();

        assertSelected("Menu");
    }

    @Test
    void oneThatIsShownAgainLiesOnTopAndStartsAtItsFirstSelected() {
        Modal confirm = modal("Confirm", "Yes", "No");
        confirm.setFirstSelected(button("No").node());
        confirm.node().setActive(false);
        modal("Pause", "Resume", "Quit");

        confirm.node().setActive(true);

        assertSelected("No");
        assertThat(player.hover(button("No").node())).isTrue();
    }

    @Test
    void aFieldAndADropdownTakeTheFirstCancel() {
        Modal modal = Modal.create(screen, "Form");
        modal.onCancel(modal::close);
        InputField name = InputField.create(modal.content(), "Name");
        Dropdown side = Dropdown.create(modal.content(), "Side", List.of("Red", "Blue"));
        player.step();
        player.type("Ada");
        player.cancel();
        assertThat(name.text()).isEmpty();

        player.move(DOWN);
        player.submit();
        assertThat(side.isOpen()).isTrue();
        player.cancel();
        assertSelected("Side");

        player.cancel();
        assertThat(modal.isDestroyed()).isTrue();
    }

    @Test
    void oneThatOpensAsAFieldIsLeftTakesTheSelection() {
        InputField name = InputField.create(screen, "Name");
        name.onEndEdit(text -> {
            Button.create(Modal.create(screen, "Error").content(), "OK");
        });
        name.select();

        player.move(DOWN);

        assertSelected("OK");
    }

    @Test
    void aBareScopeClosesWithItsCanvas() {
        Canvas canvas = ui.createCanvas();
        Button.create(canvas.node(), "Resume");
        FocusScope scope = canvas.node().add(new FocusScope());
        assertSelected("Resume");

        canvas.setEnabled(false);
        assertSelected("Menu");
        assertThat(player.events().focusScope()).isNull();

        canvas.setEnabled(true);
        assertSelected("Resume");
        assertThat(player.events().focusScope()).isSameAs(scope);
    }

    private Modal modal(String name, String... buttons) {
        Modal modal = Modal.create(screen, name);
        modal.onCancel(modal::close);
        for (String text : buttons) {
            Button.create(modal.content(), text);
        }
        ui.update(0);
        return modal;
    }

    private Button button(String name) {
        return player.find(name, Button.class);
    }

    private void assertSelected(String name) {
        Node expected = player.find(name);
        assertThat(player.events().selected()).isSameAs(expected);
    }
}
