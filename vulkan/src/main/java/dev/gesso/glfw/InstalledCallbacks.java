package dev.gesso.glfw;

import static org.lwjgl.system.MemoryUtil.NULL;

import dev.gesso.guard.internal.CallbackList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWCharCallbackI;
import org.lwjgl.glfw.GLFWCursorEnterCallbackI;
import org.lwjgl.glfw.GLFWCursorPosCallbackI;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.glfw.GLFWKeyCallbackI;
import org.lwjgl.glfw.GLFWMouseButtonCallbackI;
import org.lwjgl.glfw.GLFWScrollCallbackI;
import org.lwjgl.glfw.GLFWWindowFocusCallbackI;
import org.lwjgl.system.Callback;
import org.lwjgl.system.CallbackI;

/**
 * A window's input callbacks. They only queue their events, since an exception cannot leave a callback, and GLFW forbids one to poll
 * or to destroy the window.
 */
final class InstalledCallbacks {
    /** One of GLFW's callback setters, which return the callback that was set before. */
    private interface Setter {
        long swap(long window, long callback);
    }

    private record Slot(Setter setter, long address) {}

    private final long window;
    private final GlfwInput input;
    private final UnconsumedInput game;
    private final List<Slot> slots = new ArrayList<>();
    private final Deque<Runnable> queue = new ArrayDeque<>();
    private final AllGamepads gamepads = new AllGamepads();

    InstalledCallbacks(long window, GlfwInput input, UnconsumedInput game) {
        this.window = window;
        this.input = input;
        this.game = game;
        installMouse();
        installKeyboard();
    }

    void deliver() {
        while (!queue.isEmpty()) {
            queue.remove().run();
        }
        GLFWGamepadState state = slots.isEmpty() ? null : gamepads.poll();
        if (state != null) {
            input.gamepad(state);
            game.gamepads.forEach(state, Consumer::accept);
        }
    }

    void close() {
        for (Slot slot : slots) {
            long current = slot.setter.swap(window, NULL);
            if (current == slot.address) {
                Callback.free(current);
            } else {
                // Whoever replaced this callback was handed it, and may have freed it.
                slot.setter.swap(window, current);
            }
        }
        slots.clear();
        queue.clear();
    }

    private void installMouse() {
        GLFWCursorPosCallbackI position = (source, x, y) ->
                offer(() -> input.cursorPos(source, x, y), game.positions, next -> next.invoke(source, x, y));
        GLFWCursorEnterCallbackI enter = (source, entered) -> queue.add(() -> input.cursorEnter(source, entered));
        GLFWMouseButtonCallbackI click = (source, button, action, mods) -> offer(
                () -> input.mouseButton(source, button, action, mods),
                game.buttons,
                next -> next.invoke(source, button, action, mods));
        GLFWScrollCallbackI scroll = (source, x, y) ->
                offer(() -> input.scroll(source, x, y), game.scrolls, next -> next.invoke(source, x, y));
        install("cursor position", GLFW::nglfwSetCursorPosCallback, position);
        install("cursor enter", GLFW::nglfwSetCursorEnterCallback, enter);
        install("mouse button", GLFW::nglfwSetMouseButtonCallback, click);
        install("scroll", GLFW::nglfwSetScrollCallback, scroll);
    }

    private void installKeyboard() {
        GLFWKeyCallbackI key = (source, token, scancode, action, mods) -> offer(
                () -> input.key(source, token, scancode, action, mods),
                game.keys,
                next -> next.invoke(source, token, scancode, action, mods));
        GLFWCharCallbackI character = (source, codePoint) -> offer(
                () -> input.character(source, codePoint), game.characters, next -> next.invoke(source, codePoint));
        Preedit.Listener preedit = (source, count, codePoints, blocks, blockSizes, focusedBlock, caret) -> {
            String text = InputMethod.read(count, codePoints);
            queue.add(() -> input.compose(source, text, caret));
        };
        GLFWWindowFocusCallbackI focus = (source, gained) -> queue.add(() -> input.focus(source, gained));
        install("key", GLFW::nglfwSetKeyCallback, key);
        install("character", GLFW::nglfwSetCharCallback, character);
        if (Preedit.AVAILABLE) {
            install("preedit", Preedit::swapCallback, Preedit.callback(preedit));
        }
        install("focus", GLFW::nglfwSetWindowFocusCallback, focus);
    }

    private <L> void offer(BooleanSupplier toUi, CallbackList<L> listeners, Consumer<L> toListener) {
        queue.add(() -> {
            if (!toUi.getAsBoolean() && !slots.isEmpty()) {
                tellNext(listeners, toListener);
            }
        });
    }

    /** Each listener gets a turn of its own at the head of the queue, so that one that throws costs no other its event. */
    private <L> void tellNext(CallbackList<L> listeners, Consumer<L> toListener) {
        var entries = listeners.entries();
        for (int i = entries.size() - 1; i >= 0; i--) {
            var entry = entries.get(i);
            queue.addFirst(() -> {
                L listener = entry.callback();
                if (listener != null) {
                    toListener.accept(listener);
                }
            });
        }
    }

    private void install(String name, Setter setter, CallbackI callback) {
        long existing = setter.swap(window, NULL);
        if (existing != NULL) {
            setter.swap(window, existing);
            close();
            throw new IllegalStateException(
                    "The window has a " + name
                            + " callback already. Call GlfwInput from your own callbacks, or listen to UnconsumedInput instead");
        }
        long address = callback.address();
        setter.swap(window, address);
        slots.add(new Slot(setter, address));
    }
}
