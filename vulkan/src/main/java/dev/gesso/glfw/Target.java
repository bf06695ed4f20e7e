package dev.gesso.glfw;

import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;

import dev.gesso.event.EventSystem;
import dev.gesso.scene.Ui;

/** A window and the UI that fills it. Window coordinates run down from the top left, and pixels up from the bottom left. */
final class Target {
    final long window;

    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private Ui ui;
    private EventSystem events;

    Target(long window, Ui ui) {
        this.window = window;
        events = EventSystem.of(ui);
        this.ui = ui;
        measure();
    }

    Ui ui() {
        return ui;
    }

    EventSystem events() {
        return events;
    }

    void setUi(Ui newUi) {
        events = EventSystem.of(newUi);
        ui = newUi;
    }

    /** On X11 this waits for the server, so it is done for each frame and not for each event. */
    void measure() {
        glfwGetWindowSize(window, width, height);
    }

    float pixelX(double windowX) {
        return (float) (windowX * scaleX());
    }

    float pixelY(double windowY) {
        return (float) (ui.screenHeight() - windowY * scaleY());
    }

    int windowX(float pixelX) {
        return (int) Math.round(pixelX / scaleX());
    }

    int windowY(float pixelY) {
        return (int) Math.round((ui.screenHeight() - pixelY) / scaleY());
    }

    double scaleX() {
        return scale(ui.screenWidth(), width[0]);
    }

    double scaleY() {
        return scale(ui.screenHeight(), height[0]);
    }

    /** Either is 0 while the window is minimised. */
    private static double scale(int pixels, int windowUnits) {
        return pixels > 0 && windowUnits > 0 ? (double) pixels / windowUnits : 1;
    }
}
