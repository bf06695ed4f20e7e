package dev.gesso.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import dev.gesso.event.EventTrigger;
import dev.gesso.event.MouseButton;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MouseTest extends InputFixture {
    @Test
    void windowCoordinatesBecomeFramebufferPixelsWithYUp() {
        assertThat(input.cursorPos(window, 150, 150)).isTrue();
        assertThat(List.of(left(GLFW_PRESS), left(GLFW_RELEASE), input.scroll(window, 0, 1)))
                .containsOnly(true);

        assertThat(input.cursorPos(window, 250, 250)).isFalse();
        assertThat(List.of(left(GLFW_PRESS), left(GLFW_RELEASE), input.scroll(window, 0, 1)))
                .containsOnly(false);
        assertThat(clicks).isOne();
    }

    @Test
    void threeButtonsReachTheUiAndTheRestAreTheGames() {
        List<MouseButton> clicked = new ArrayList<>();
        EventTrigger.onClick(button.node(), event -> clicked.add(event.button()));
        input.cursorPos(window, 150, 150);

        for (int number = GLFW_MOUSE_BUTTON_1; number <= GLFW_MOUSE_BUTTON_LAST; number++) {
            assertThat(input.mouseButton(window, number, GLFW_PRESS, 0)).isEqualTo(number < 3);
            assertThat(input.mouseButton(window, number, GLFW_RELEASE, 0)).isEqualTo(number < 3);
        }
        assertThat(clicked).containsExactly(MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE);
    }

    @Test
    void leavingTheWindowEndsTheHover() {
        input.cursorPos(window, 150, 150);
        assertThat(button.isHovered()).isTrue();

        input.cursorEnter(window, false);
        input.update();
        assertThat(button.isHovered()).isFalse();
    }

    @Test
    void restingCursorFollowsANewScreenSize() {
        input.cursorPos(window, 150, 150);
        ui.setScreenSize(800, 600);
        ui.update(0);
        input.update();
        assertThat(button.isHovered()).isFalse();

        ui.setScreenSize(1600, 1200);
        ui.update(0);
        input.update();
        assertThat(button.isHovered()).isTrue();
    }

    @Test
    void losingTheFocusEndsAPressWithoutAClickOrAStrayRelease() {
        input.cursorPos(window, 150, 150);
        left(GLFW_PRESS);

        input.focus(window, false);
        assertThat(events.isPressed(button.node())).isFalse();
        assertThat(left(GLFW_RELEASE)).as("the release that GLFW makes up").isTrue();
        assertThat(left(GLFW_RELEASE)).as("the real release").isTrue();
        assertThat(clicks).isZero();
    }

    @Test
    void disabledCursorIsTheGames() {
        input.cursorPos(window, 150, 150);
        left(GLFW_PRESS);
        glfwSetInputMode(window, GLFW_CURSOR, GLFW_CURSOR_DISABLED);
        input.update();

        assertThat(List.of(button.isHovered(), events.wantsPointer())).containsOnly(false);
        assertThat(left(GLFW_RELEASE)).as("the release of a consumed press").isTrue();
        assertThat(List.of(input.cursorPos(window, 150, 150), left(GLFW_PRESS), input.scroll(window, 0, 1)))
                .containsOnly(false);

        glfwSetInputMode(window, GLFW_CURSOR, GLFW_CURSOR_NORMAL);
        assertThat(input.cursorPos(window, 150, 150)).isTrue();
        assertThat(left(GLFW_RELEASE)).as("the release of the game's press").isFalse();
        assertThat(clicks).isZero();
    }

    @Test
    void doubleClicksAreTimedByTheRealClock() {
        List<Integer> counts = new ArrayList<>();
        EventTrigger.onClick(button.node(), event -> counts.add(event.clickCount()));
        input.cursorPos(window, 150, 150);

        // The UI's own clock stands still, so by that one every click would follow the last at once.
        for (int click = 0; click < 2; click++) {
            left(GLFW_PRESS);
            left(GLFW_RELEASE);
            for (double until = glfwGetTime() + 0.35; click == 0 && glfwGetTime() < until; ) {
                glfwWaitEventsTimeout(0.05);
            }
        }
        assertThat(counts).containsExactly(1, 1);
    }

    private boolean left(int action) {
        return input.mouseButton(window, GLFW_MOUSE_BUTTON_LEFT, action, 0);
    }
}
