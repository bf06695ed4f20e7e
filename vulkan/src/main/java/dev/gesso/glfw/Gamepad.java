package dev.gesso.glfw;

import static org.lwjgl.glfw.GLFW.*;

import org.lwjgl.glfw.GLFWGamepadState;

/** Turns a gamepad's polled states into navigation, and erases from each what the UI has consumed. */
final class Gamepad {
    private final Target target;
    private final Button submit = new Button(GLFW_GAMEPAD_BUTTON_A);
    private final Button cancel = new Button(GLFW_GAMEPAD_BUTTON_B);
    private boolean polled;
    private boolean steering;

    Gamepad(Target target) {
        this.target = target;
    }

    boolean take(GLFWGamepadState state, boolean focused) {
        polled = true;
        boolean navigated = focused && navigate(state);
        if (submit.wentDown(state) && focused) {
            submit.consumed = target.events().submit();
        }
        if (cancel.wentDown(state) && focused) {
            cancel.consumed = target.events().cancel();
        }
        submit.eraseIfConsumed(state);
        cancel.eraseIfConsumed(state);
        return navigated || submit.consumed || cancel.consumed;
    }

    /** A gamepad that is unplugged with its stick tilted must not repeat for ever. */
    void update() {
        if (!polled && steering) {
            steering = target.events().navigate(0, 0);
        }
        polled = false;
    }

    private boolean navigate(GLFWGamepadState state) {
        int padX = state.buttons(GLFW_GAMEPAD_BUTTON_DPAD_RIGHT) - state.buttons(GLFW_GAMEPAD_BUTTON_DPAD_LEFT);
        int padY = state.buttons(GLFW_GAMEPAD_BUTTON_DPAD_UP) - state.buttons(GLFW_GAMEPAD_BUTTON_DPAD_DOWN);
        if (padX != 0 || padY != 0) {
            steering = target.events().navigate(padX, padY);
            for (int button = GLFW_GAMEPAD_BUTTON_DPAD_UP;
                    steering && button <= GLFW_GAMEPAD_BUTTON_DPAD_LEFT;
                    button++) {
                state.buttons(button, (byte) GLFW_RELEASE);
            }
        } else {
            // GLFW's y axis points down.
            steering = target.events()
                    .navigate(state.axes(GLFW_GAMEPAD_AXIS_LEFT_X), -state.axes(GLFW_GAMEPAD_AXIS_LEFT_Y));
            if (steering) {
                state.axes(GLFW_GAMEPAD_AXIS_LEFT_X, 0).axes(GLFW_GAMEPAD_AXIS_LEFT_Y, 0);
            }
        }
        return steering;
    }

    private static final class Button {
        boolean consumed;

        private final int index;

        /** A button that is down in the first state was pressed for something else. */
        private boolean down = true;

        Button(int index) {
            this.index = index;
        }

        boolean wentDown(GLFWGamepadState state) {
            boolean wasDown = down;
            down = state.buttons(index) == GLFW_PRESS;
            consumed &= down;
            return down && !wasDown;
        }

        void eraseIfConsumed(GLFWGamepadState state) {
            if (consumed) {
                state.buttons(index, (byte) GLFW_RELEASE);
            }
        }
    }
}
