package dev.gesso.glfw;

import dev.gesso.event.Subscription;
import dev.gesso.guard.internal.CallbackList;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFWCharCallbackI;
import org.lwjgl.glfw.GLFWCursorPosCallbackI;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.glfw.GLFWKeyCallbackI;
import org.lwjgl.glfw.GLFWMouseButtonCallbackI;
import org.lwjgl.glfw.GLFWScrollCallbackI;

/**
 * A game's listeners to the input that its UI leaves, where {@link GlfwInput} has {@linkplain GlfwInput#installCallbacks set the
 * callbacks}. They get GLFW's own arguments, but run outside GLFW, so they may close the window or throw. An exception
 * comes out of {@link GlfwInput#update()}, and the next update goes on with the events and listeners that were left.
 */
public final class UnconsumedInput {
    final CallbackList<GLFWKeyCallbackI> keys = new CallbackList<>();
    final CallbackList<GLFWCharCallbackI> characters = new CallbackList<>();
    final CallbackList<GLFWCursorPosCallbackI> positions = new CallbackList<>();
    final CallbackList<GLFWMouseButtonCallbackI> buttons = new CallbackList<>();
    final CallbackList<GLFWScrollCallbackI> scrolls = new CallbackList<>();
    final CallbackList<Consumer<GLFWGamepadState>> gamepads = new CallbackList<>();

    /** Starts with no listeners. */
    public UnconsumedInput() {}

    /** Hears of keys. A listener that got a press gets its release. */
    public Subscription onKey(GLFWKeyCallbackI listener) {
        return keys.add(listener)::cancel;
    }

    /** Hears of characters that are typed while the UI edits no text. */
    public Subscription onCharacter(GLFWCharCallbackI listener) {
        return characters.add(listener)::cancel;
    }

    /** Hears of the cursor's moves, in window coordinates. */
    public Subscription onCursorPos(GLFWCursorPosCallbackI listener) {
        return positions.add(listener)::cancel;
    }

    /** Hears of mouse buttons. A listener that got a press gets its release. */
    public Subscription onMouseButton(GLFWMouseButtonCallbackI listener) {
        return buttons.add(listener)::cancel;
    }

    /** Hears of the wheel. */
    public Subscription onScroll(GLFWScrollCallbackI listener) {
        return scrolls.add(listener)::cancel;
    }

    /** Gets the gamepads' state, less what the UI has consumed, in each frame in which one is connected. */
    public Subscription onGamepad(Consumer<GLFWGamepadState> listener) {
        return gamepads.add(listener)::cancel;
    }
}
