package dev.gesso.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import dev.gesso.control.Button;
import dev.gesso.event.CancelHandler;
import dev.gesso.scene.UIBehaviour;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFWGamepadState;

class GamepadTest extends InputFixture {
    private final Button below = addButton(easel, 200, 500);
    private final Button lowest = addButton(easel, 200, 200);

    @BeforeEach
    void startAtRest() {
        button.select();
        input.gamepad(pressing());
    }

    @Test
    void stickAndDpadNavigateAndAreErased() {
        GLFWGamepadState state = stickDown().axes(GLFW_GAMEPAD_AXIS_RIGHT_X, 1);
        assertThat(input.gamepad(state)).isTrue();
        assertThat(below.isSelected()).isTrue();
        assertThat(state.axes(GLFW_GAMEPAD_AXIS_LEFT_Y)).isZero();
        assertThat(state.axes(GLFW_GAMEPAD_AXIS_RIGHT_X)).isOne();

        state = pressing(GLFW_GAMEPAD_BUTTON_DPAD_UP, GLFW_GAMEPAD_BUTTON_X);
        assertThat(input.gamepad(state)).isTrue();
        assertThat(button.isSelected()).isTrue();
        assertThat(state.buttons()).isEqualTo(pressing(GLFW_GAMEPAD_BUTTON_X).buttons());
    }

    @Test
    void heldButtonActsOnceAndStaysErasedThoughTheMenuCloses() {
        button.onClick(() -> button.node().setActive(false));
        for (int frame = 0; frame < 3; frame++) {
            GLFWGamepadState state = pressing(GLFW_GAMEPAD_BUTTON_A);
            assertThat(input.gamepad(state)).isTrue();
            assertThat(state.buttons(GLFW_GAMEPAD_BUTTON_A)).isZero();
        }
        assertThat(input.gamepad(pressing())).isFalse();

        GLFWGamepadState state = pressing(GLFW_GAMEPAD_BUTTON_A).axes(GLFW_GAMEPAD_AXIS_LEFT_Y, 1);
        assertThat(input.gamepad(state)).isFalse();
        assertThat(state.buttons(GLFW_GAMEPAD_BUTTON_A)).isOne();
        assertThat(state.axes(GLFW_GAMEPAD_AXIS_LEFT_Y)).isOne();
        assertThat(clicks).isOne();
    }

    @Test
    void backButtonCancels() {
        final class Closer extends UIBehaviour implements CancelHandler {
            @Override
            public void onCancel() {
                node().setActive(false);
            }
        }
        button.node().add(new Closer());

        assertThat(input.gamepad(pressing(GLFW_GAMEPAD_BUTTON_B))).isTrue();
        assertThat(button.node().isActiveInHierarchy()).isFalse();
    }

    @Test
    void heldStickRepeatsButAnUnpluggedOneDoesNot() {
        input.gamepad(stickDown());
        play(() -> {});
        assertThat(below.isSelected()).isTrue();

        button.select();
        play(() -> input.gamepad(stickDown()));
        assertThat(lowest.isSelected()).isTrue();
    }

    @Test
    void windowWithoutTheFocusIgnoresTheGamepad() {
        input.focus(window, false);
        assertThat(input.gamepad(pressing(GLFW_GAMEPAD_BUTTON_A, GLFW_GAMEPAD_BUTTON_DPAD_DOWN)))
                .isFalse();
        input.focus(window, true);
        assertThat(input.gamepad(pressing(GLFW_GAMEPAD_BUTTON_A))).isFalse();

        assertThat(button.isSelected()).isTrue();
        assertThat(clicks).isZero();
    }

    @Test
    void mergedGamepadsKeepWhatIsFurthestFromRest() {
        GLFWGamepadState first = pressing(GLFW_GAMEPAD_BUTTON_A)
                .axes(GLFW_GAMEPAD_AXIS_LEFT_X, 0.1f)
                .axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1);
        AllGamepads.merge(pressing(GLFW_GAMEPAD_BUTTON_B).axes(GLFW_GAMEPAD_AXIS_LEFT_X, -0.9f), first);

        assertThat(first.buttons())
                .isEqualTo(
                        pressing(GLFW_GAMEPAD_BUTTON_A, GLFW_GAMEPAD_BUTTON_B).buttons());
        assertThat(first.axes(GLFW_GAMEPAD_AXIS_LEFT_X)).isEqualTo(-0.9f);
        assertThat(first.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER)).isZero();
    }

    private void play(Runnable poll) {
        for (int frame = 0; frame < 10; frame++) {
            poll.run();
            input.update();
            ui.update(0.1f);
        }
    }

    private static GLFWGamepadState stickDown() {
        return pressing().axes(GLFW_GAMEPAD_AXIS_LEFT_Y, 1);
    }

    private static GLFWGamepadState pressing(int... buttons) {
        GLFWGamepadState state = GLFWGamepadState.create();
        for (int index : buttons) {
            state.buttons(index, (byte) GLFW_PRESS);
        }
        return state;
    }
}
