package dev.gesso.glfw;

import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.gesso.event.Clipboard;
import dev.gesso.event.CursorShape;
import dev.gesso.event.EventSystem;
import dev.gesso.event.KeyEvent;
import dev.gesso.scene.Ui;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWGamepadState;

/**
 * Gives a GLFW window's input to a UI's {@link EventSystem}, and the UI's cursor, caret and clipboard to GLFW.
 *
 * <pre>{@code
 * GlfwInput input = new GlfwInput(window, ui);
 * glfwSetKeyCallback(window, (source, key, scancode, action, mods) -> {
 *     if (!input.key(source, key, scancode, action, mods)) {
 *         game.key(key, action);
 *     }
 * });
 * }</pre>
 *
 * <p>Each callback has a method with its arguments, which returns whether the UI consumed the event. A release is consumed if and
 * only if its press was. Another window's events are never consumed, nor are any after {@link #close()}. Call {@link #update()} in
 * each frame, and everything on GLFW's main thread.
 *
 * <p>The UI's screen is taken to fill the window, so its size is usually the framebuffer's.
 */
public final class GlfwInput implements AutoCloseable {
    private final long window;
    private final Target target;
    private final Mouse mouse;
    private final Keyboard keyboard;
    private final InputMethod inputMethod;
    private final Gamepad gamepad;
    private final Cursors cursors;
    private @Nullable InstalledCallbacks installed;
    private boolean focused = true;
    private boolean closed;

    /** Connects a {@code GLFWwindow} to a UI, and gives the UI the system's clipboard and clock. It sets no callback. */
    public GlfwInput(long window, Ui ui) {
        this(window, ui, Platform.current());
    }

    GlfwInput(long window, Ui ui, Platform platform) {
        if (window == NULL) {
            throw new IllegalArgumentException("The GLFW window is NULL");
        }
        this.window = window;
        target = new Target(window, ui);
        mouse = new Mouse(target, new Trackpad(platform.id));
        keyboard = new Keyboard(target);
        inputMethod = new InputMethod(target, platform);
        gamepad = new Gamepad(target);
        cursors = new Cursors(window);
        supplyServices();
    }

    /** Returns the UI that gets the input. */
    public Ui ui() {
        return target.ui();
    }

    /** Gives input to another UI from now on. What is held down lets go of the old one, and does not press the new one. */
    public void setUi(Ui ui) {
        requireOpen();
        Objects.requireNonNull(ui, "ui");
        if (ui != target.ui()) {
            EventSystem old = target.events();
            target.setUi(ui);
            supplyServices();
            release(old);
        }
    }

    /**
     * Sets all the callbacks, for a host that has none of its own, until {@link #close()}. From now on {@link #update()} delivers
     * their events, so that no handler runs inside GLFW, and polls all gamepads as one.
     *
     * @param unconsumed who hears what the UI leaves
     * @throws IllegalStateException if the window has one of the callbacks already
     */
    public void installCallbacks(UnconsumedInput unconsumed) {
        requireOpen();
        installed = new InstalledCallbacks(window, this, Objects.requireNonNull(unconsumed, "unconsumed"));
    }

    /**
     * Follows the window's size and cursor mode, and sets the cursor's shape and the input method's place. Call it in each frame,
     * after GLFW's events have been polled.
     */
    public void update() {
        requireOpen();
        target.measure();
        if (installed != null) {
            installed.deliver();
        }
        // A handler may have closed this, and destroyed the window.
        if (!closed) {
            mouse.update();
            gamepad.update();
        }
        if (!closed) {
            inputMethod.update();
            cursors.show(
                    target.ui().isClosed() ? CursorShape.ARROW : target.events().cursorShape());
        }
    }

    /** Takes a cursor position event. While the cursor is disabled, the mouse is the game's and nothing of it is consumed. */
    public boolean cursorPos(long source, double x, double y) {
        return accepts(source) && mouse.move(x, y);
    }

    /** Takes a cursor enter event, which the game should have too. */
    public void cursorEnter(long source, boolean entered) {
        // GLFW follows an enter with a position.
        if (accepts(source) && !entered) {
            mouse.leave();
        }
    }

    /** Takes a mouse button event. Only the left, right and middle buttons can be consumed. */
    public boolean mouseButton(long source, int button, int action, int mods) {
        return accepts(source) && mouse.button(button, action, modifiers(mods));
    }

    /** Takes a scroll event. On macOS and Wayland, content follows the fingers on a trackpad one to one. */
    public boolean scroll(long source, double x, double y) {
        return accepts(source) && mouse.scroll(x, y);
    }

    /** Takes a key event. The UI knows a letter key by what the player's layout prints on it. */
    public boolean key(long source, int key, int scancode, int action, int mods) {
        return accepts(source) && keyboard.key(key, scancode, action, modifiers(mods));
    }

    /** Takes a character event. */
    public boolean character(long source, int codePoint) {
        return accepts(source) && inputMethod.character(codePoint);
    }

    /** Takes a preedit event: what an input method is composing. */
    public boolean preedit(
            long source, int count, long codePoints, int blocks, long blockSizes, int focusedBlock, int caret) {
        return compose(source, InputMethod.read(count, codePoints), caret);
    }

    /** Takes a window focus event, which the game should have too. Losing the focus ends all presses without a click. */
    public void focus(long source, boolean gained) {
        if (accepts(source)) {
            focused = gained;
            if (!gained) {
                target.events().releaseAll();
                mouse.leave();
            }
        }
    }

    /**
     * Takes one gamepad's state, once in each frame. The left stick and the d-pad navigate, A submits and B cancels, unless the
     * window has lost the focus. What the UI consumes is erased from the state for as long as it is held, so the game can go on to
     * read the rest. A frame without this call lets go of the stick.
     *
     * @return whether anything was erased
     */
    public boolean gamepad(GLFWGamepadState state) {
        return !closed && gamepad.take(state, focused);
    }

    /** Returns the {@code GLFWcursor} of yours that shows for a shape, or {@code NULL}. */
    public long cursor(CursorShape shape) {
        return cursors.custom(shape);
    }

    /**
     * Shows a {@code GLFWcursor} of yours for a shape, or the system's again for {@code NULL}. {@link CursorShape#ARROW} also shows
     * where there is no UI. The cursor stays yours to destroy, once it is replaced or this is closed.
     */
    public void setCursor(CursorShape shape, long cursor) {
        requireOpen();
        cursors.replace(Objects.requireNonNull(shape, "shape"), cursor);
    }

    /** Lets go of the UI, and frees the cursors and any installed callbacks. Call it before the window is destroyed. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        if (installed != null) {
            installed.close();
        }
        inputMethod.close();
        cursors.close();
        release(target.events());
    }

    /** Takes a preedit event whose text has been copied out of GLFW's memory. */
    boolean compose(long source, String text, int caret) {
        return accepts(source) && inputMethod.compose(text, caret);
    }

    private void supplyServices() {
        target.events().setClipboard(new SystemClipboard(window));
        // Not glfwGetTime, which a game may set back.
        target.events().setClock(() -> System.nanoTime() * 1e-9);
    }

    private static void release(EventSystem events) {
        if (events.clipboard() instanceof SystemClipboard) {
            events.setClipboard(Clipboard.local());
        }
        events.releaseAll();
    }

    private boolean accepts(long source) {
        return source == window && !closed;
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The GlfwInput is closed");
        }
    }

    private static int modifiers(int mods) {
        return ((mods & GLFW_MOD_SHIFT) == 0 ? 0 : KeyEvent.SHIFT)
                | ((mods & GLFW_MOD_CONTROL) == 0 ? 0 : KeyEvent.CONTROL)
                | ((mods & GLFW_MOD_ALT) == 0 ? 0 : KeyEvent.ALT)
                | ((mods & GLFW_MOD_SUPER) == 0 ? 0 : KeyEvent.SUPER);
    }
}
