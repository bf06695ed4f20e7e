package dev.gesso.glfw;

import dev.gesso.event.Subscription;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFWCharCallbackI;
import org.lwjgl.glfw.GLFWCursorPosCallbackI;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.glfw.GLFWKeyCallbackI;
import org.lwjgl.glfw.GLFWMouseButtonCallbackI;
import org.lwjgl.glfw.GLFWScrollCallbackI;

/**
 * A game's listeners to the input that its UI leaves, where {@link GlfwInput} has {@linkplain GlfwInput#installCallbacks set the
 * callbacks}. They get GLFW's own arguments, but run outside GLFW, so they may throw or close the window.
 */
public final class UnconsumedInput {
    final List<GLFWKeyCallbackI> keys = new CopyOnWriteArrayList<>();
    final List<GLFWCharCallbackI> characters = new CopyOnWriteArrayList<>();
    final List<GLFWCursorPosCallbackI> positions = new CopyOnWriteArrayList<>();
    final List<GLFWMouseButtonCallbackI> buttons = new CopyOnWriteArrayList<>();
    final List<GLFWScrollCallbackI> scrolls = new CopyOnWriteArrayList<>();
    final List<Consumer<GLFWGamepadState>> gamepads = new CopyOnWriteArrayList<>();

    /** Starts with no listeners. */
    public UnconsumedInput() {}

    /** Hears of keys. A listener that got a press gets its release. */
    public Subscription onKey(GLFWKeyCallbackI listener) {
        return add(keys, listener);
    }

    /** Hears of characters that are typed while the UI edits no text. */
    public Subscription onCharacter(GLFWCharCallbackI listener) {
        return add(characters, listener);
    }

    /** Hears of the cursor's moves, in window coordinates. */
    public Subscription onCursorPos(GLFWCursorPosCallbackI listener) {
        return add(positions, listener);
    }

    /** Hears of mouse buttons. A listener that got a press gets its release. */
    public Subscription onMouseButton(GLFWMouseButtonCallbackI listener) {
        return add(buttons, listener);
    }

    /** Hears of the wheel. */
    public Subscription onScroll(GLFWScrollCallbackI listener) {
        return add(scrolls, listener);
    }

    /** Gets the gamepads' state, less what the UI has consumed, in each frame in which one is connected. */
    public Subscription onGamepad(Consumer<GLFWGamepadState> listener) {
        return add(gamepads, listener);
    }

    private static <L> Subscription add(List<L> listeners, L listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
        return () -> listeners.remove(listener);
    }
}
