package dev.gesso.glfw;

import static org.lwjgl.glfw.GLFW.GLFW_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_DISABLED;
import static org.lwjgl.glfw.GLFW.GLFW_HOVERED;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwGetCursorPos;
import static org.lwjgl.glfw.GLFW.glfwGetInputMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;

import dev.gesso.event.EventSystem;
import dev.gesso.event.MouseButton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the UI where the cursor is, also when GLFW does not say, and keeps the mouse from it while the cursor is disabled. */
final class Mouse {
    /** In the order of GLFW's numbers. */
    private static final List<MouseButton> BUTTONS = List.of(MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE);

    private final Target target;
    private final Trackpad trackpad;
    private final boolean[] consumed = new boolean[BUTTONS.size()];
    private final double[] x = new double[1];
    private final double[] y = new double[1];

    /** Whether x and y are where the cursor is. */
    private boolean located;

    private boolean disabled;
    private boolean appeared = true;
    private @Nullable EventSystem sentTo;
    private float sentX;
    private float sentY;

    Mouse(Target target, Trackpad trackpad) {
        this.trackpad = trackpad;
        this.target = target;
    }

    boolean move(double windowX, double windowY) {
        if (!isAvailable()) {
            return false;
        }
        x[0] = windowX;
        y[0] = windowY;
        located = true;
        return send();
    }

    void leave() {
        located = false;
        sentTo = null;
        target.events().mouseExit();
    }

    boolean button(int number, int action, int modifiers) {
        if (number < 0 || number >= BUTTONS.size()) {
            return false;
        }
        boolean available = isAvailable();
        if (action == GLFW_RELEASE) {
            target.events().mouseUp(BUTTONS.get(number));
            // The UI forgets a press when the window loses the focus, and GLFW then makes up a release before the real
            // one.
            return consumed[number];
        }
        if (available) {
            locate();
        }
        consumed[number] = available && target.events().mouseDown(BUTTONS.get(number), modifiers);
        return consumed[number];
    }

    boolean scroll(double offsetX, double offsetY) {
        if (!isAvailable()) {
            return false;
        }
        locate();
        if (!trackpad.made(offsetX, offsetY, System.nanoTime())) {
            return target.events().scroll((float) offsetX, (float) offsetY);
        }
        double pixelsX = offsetX * Trackpad.POINTS_PER_OFFSET * target.scaleX();
        double pixelsY = offsetY * Trackpad.POINTS_PER_OFFSET * target.scaleY();
        return target.events().scrollPixels((float) pixelsX, (float) pixelsY);
    }

    /** No event comes when a cursor appears at rest, or when a resize changes the pixel under it. */
    void update() {
        if (isAvailable()) {
            boolean ask = appeared;
            appeared = false;
            if (located || (ask && glfwGetWindowAttrib(target.window, GLFW_HOVERED) == GLFW_TRUE)) {
                locate();
            }
        }
    }

    /** Asks GLFW only if no event has said, since its answer may be newer than the event at hand. */
    private void locate() {
        if (!located) {
            glfwGetCursorPos(target.window, x, y);
            located = true;
        }
        if (sentTo != target.events() || sentX != target.pixelX(x[0]) || sentY != target.pixelY(y[0])) {
            send();
        }
    }

    private boolean send() {
        sentTo = target.events();
        sentX = target.pixelX(x[0]);
        sentY = target.pixelY(y[0]);
        return target.events().mouseMove(sentX, sentY);
    }

    /** GLFW has no callback for the cursor's mode. */
    private boolean isAvailable() {
        if (disabled != (glfwGetInputMode(target.window, GLFW_CURSOR) == GLFW_CURSOR_DISABLED)) {
            disabled = !disabled;
            appeared = !disabled;
            if (disabled) {
                // Once it has left, a release clicks nothing.
                leave();
                BUTTONS.forEach(target.events()::mouseUp);
            }
        }
        return !disabled;
    }
}
