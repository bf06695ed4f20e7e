package dev.gesso.glfw;

import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_BUTTON_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_JOYSTICK_1;
import static org.lwjgl.glfw.GLFW.GLFW_JOYSTICK_LAST;
import static org.lwjgl.glfw.GLFW.glfwGetGamepadState;

import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWGamepadState;

/** Reads all connected gamepads as one, so that whichever the player picks up works. */
final class AllGamepads {
    private final GLFWGamepadState merged = GLFWGamepadState.create();
    private final GLFWGamepadState next = GLFWGamepadState.create();

    /** Returns null if none is connected. */
    @Nullable GLFWGamepadState poll() {
        boolean any = false;
        for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; joystick++) {
            if (!any) {
                any = glfwGetGamepadState(joystick, merged);
            } else if (glfwGetGamepadState(joystick, next)) {
                merge(next, merged);
            }
        }
        return any ? merged : null;
    }

    /** Keeps each control from the gamepad on which it is furthest from rest. */
    static void merge(GLFWGamepadState from, GLFWGamepadState into) {
        for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; button++) {
            into.buttons(button, (byte) (into.buttons(button) | from.buttons(button)));
        }
        for (int axis = 0; axis <= GLFW_GAMEPAD_AXIS_LAST; axis++) {
            float rest = axis >= GLFW_GAMEPAD_AXIS_LEFT_TRIGGER ? -1 : 0;
            if (Math.abs(from.axes(axis) - rest) > Math.abs(into.axes(axis) - rest)) {
                into.axes(axis, from.axes(axis));
            }
        }
    }
}
