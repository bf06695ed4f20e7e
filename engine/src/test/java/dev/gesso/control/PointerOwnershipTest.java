package dev.gesso.control;

import static dev.gesso.event.MouseButton.LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.Selectable.State;
import dev.gesso.event.EventSystem;
import dev.gesso.event.EventTrigger;
import dev.gesso.event.MouseButton;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.ScrollHandler;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A control obeys the first pointer on it, and only its primary button. */
class PointerOwnershipTest extends ScrollFixture {
    private final EventSystem events = player.events();
    private int clicks;

    @Test
    void aSliderFollowsTheFirstOfTwoFingersAndDoesNotJumpWhenThatLifts() {
        Slider slider = slider();
        down(0, slider.node(), 0.3f);
        float first = slider.value();
        down(1, slider.node(), 0.9f);
        move(1, slider.node(), 0.7f);
        assertThat(slider.value()).isEqualTo(first);

        move(0, slider.node(), 0.5f);
        events.touchUp(0);
        move(1, slider.node(), 1);
        assertThat(slider.value()).isEqualTo(0.5f);
        assertThat(slider.state()).isEqualTo(State.SELECTED);
    }

    @Test
    void aFingerCannotTakeASliderFromTheMouse() {
        Slider slider = slider();
        player.hover(slider.node());
        player.press();
        down(0, slider.node(), 0.9f);
        move(0, slider.node(), 0.8f);

        assertThat(slider.value()).isEqualTo(0.5f);
    }

    @Test
    void twoFingersClickAButtonOnceAndItsOwnHandlersHearBoth() {
        Button button = button(screen);
        List<Integer> heard = new ArrayList<>();
        EventTrigger.onClick(button.node(), event -> heard.add(event.pointerId()));
        down(0, button.node(), 0.3f);
        down(1, button.node(), 0.7f);
        events.touchUp(1);
        assertThat(clicks).isZero();
        events.touchUp(0);

        assertThat(clicks).isEqualTo(1);
        assertThat(heard).containsExactly(1, 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "the map that holds it",
                "a map beneath it",
                "a panel that takes clicks",
                "a plain panel",
                "the game"
            })
    void aFingerThatRestsOnAButtonDuringAPinchClicksNothing(String pinched) {
        Node map = screen.createChild("Map").setSize(900, 900);
        map.add(new Image()).setRaycastTarget(!pinched.equals("the game"));
        if (pinched.contains("map")) {
            EventTrigger.onDrag(map, event -> {});
        } else if (pinched.contains("clicks")) {
            EventTrigger.onClick(map, event -> clicks++);
        }
        Button button = button(pinched.equals("a map beneath it") ? screen : map);
        down(0, button.node(), 0.5f);
        down(1, map, 0.7f);
        move(1, map, 0.9f);
        assertThat(button.state()).isEqualTo(State.SELECTED);
        events.touchUp(1);
        events.touchUp(0);

        assertThat(clicks).isZero();
    }

    @Test
    void aFingerThatLandsOnAListWhichAnotherDragsClicksAndSelectsNothing() {
        ScrollRect view = ScrollRect.create(screen, "List");
        Button button = button(view.content());
        Widgets.sized(view.content(), "Rest", 10, 900);
        Vector2f middle = player.centerOf(view.node());
        events.touchDown(0, middle.x, middle.y);
        events.touchMove(0, middle.x, middle.y + 12);
        down(1, button.node(), 0.5f);
        events.touchUp(1);

        assertThat(clicks).isZero();
        assertThat(events.selected()).isNull();
    }

    @Test
    void oneThumbClicksWhileTheOtherWorksASliderOrSteersTheGame() {
        Button button = button(screen);
        Slider slider = slider();
        slider.node().setAnchoredPosition(-500, 0);
        down(0, button.node(), 0.5f);
        down(1, slider.node(), 0.2f);
        move(1, slider.node(), 0.5f);
        events.touchUp(0);
        events.touchUp(1);
        assertThat(slider.value()).isEqualTo(0.5f);

        events.touchDown(1, 50, 50);
        events.touchMove(1, 90, 50);
        down(0, button.node(), 0.5f);
        events.touchMove(1, 150, 50);
        events.touchUp(0);
        assertThat(clicks).isEqualTo(2);
    }

    @Test
    void aSecondFingerElsewhereLeavesTheHeldControlSelected() {
        Slider slider = slider();
        down(0, slider.node(), 0.5f);
        events.touchDown(1, 5, 5);

        assertThat(slider.isSelected()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"RIGHT", "MIDDLE"})
    void anotherButtonNeitherEndsAnEditNorOpensOrClosesAList(MouseButton other) {
        InputField field = InputField.create(screen, "Name");
        Dropdown dropdown = Dropdown.create(screen, "Side", List.of("Red", "Blue"));
        dropdown.node().setAnchoredPosition(400, 0);
        player.click(field.node());
        player.hover(dropdown.node());
        click(other);
        assertThat(dropdown.isOpen()).isFalse();
        assertThat(field.isEditing()).isTrue();

        click(LEFT);
        player.moveTo(new Vector2f(5, 5));
        click(other);
        assertThat(dropdown.isOpen()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"RIGHT", "MIDDLE"})
    void aDragThatAUsersHandlerTakesDoesNotMoveTheControlOnItsNode(MouseButton other) {
        Node window = Widgets.panel(screen, "Window").setSize(200, 200);
        window.add(new Draggable(window));
        EventTrigger.onDrag(window, event -> clicks++);
        player.hover(window);
        events.mouseDown(other, 0);
        player.moveTo(new Vector2f(100, 100));

        assertThat(clicks).isEqualTo(1);
        assertThat(window.anchoredPosition(new Vector2f()).length()).isZero();
    }

    @Test
    void aSecondFingerDoesNotChangeWhatTheFirstSelectsInAField() {
        InputField field = InputField.create(screen, "Name");
        field.setText("one two three four five");
        player.touch(field.node());
        down(0, field.node(), 0.1f);
        move(0, field.node(), 0.3f);
        List<Integer> selected = List.of(field.anchorPosition(), field.caretPosition());
        down(1, field.node(), 0.9f);
        move(1, field.node(), 0.6f);
        events.touchUp(1);

        assertThat(List.of(field.anchorPosition(), field.caretPosition()))
                .doesNotHaveDuplicates()
                .isEqualTo(selected);
    }

    @Test
    void aUsersControlTakesHoverAndTheWheelWhileNothingIsPressed() {
        final class Dial extends Selectable implements ScrollHandler {
            @Override
            public boolean onScroll(PointerEvent event) {
                return takes(event) && ++clicks > 0;
            }
        }
        Node dial = screen.createChild("Dial").add(new Image()).node();
        dial.add(new Dial());
        player.hover(dial);
        player.scroll(1);
        player.click(dial);
        player.scroll(1);

        assertThat(clicks).isEqualTo(2);
    }

    private Slider slider() {
        return Slider.create(screen, "Volume", 0, 1, 0);
    }

    private Button button(Node parent) {
        Button button = Button.create(parent, "Marker");
        button.onClick(() -> clicks++);
        return button;
    }

    private void click(MouseButton button) {
        events.mouseDown(button, 0);
        events.mouseUp(button);
        player.step();
    }

    private void down(int finger, Node node, float share) {
        Vector2f point = player.pointOf(node, share, 0.5f);
        events.touchDown(finger, point.x, point.y);
    }

    private void move(int finger, Node node, float share) {
        Vector2f point = player.pointOf(node, share, 0.5f);
        events.touchMove(finger, point.x, point.y);
    }
}
