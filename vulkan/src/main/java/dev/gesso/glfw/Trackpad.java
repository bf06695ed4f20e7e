package dev.gesso.glfw;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_COCOA;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;

/** Tells a trackpad's scrolling, which is a distance, from a wheel's notches. GLFW gives both to one callback, unmarked. */
final class Trackpad {
    /** On Cocoa and Wayland, GLFW divides a distance in window coordinates by this. */
    static final double POINTS_PER_OFFSET = 10;

    /** Wayland's wheels count in 120ths of a notch, and even the finest send several at once. */
    private static final double WHEEL_STEPS = 120;

    private static final double FEWEST_WHEEL_STEPS = 8;
    private static final long GESTURE_GAP_NANOS = 200_000_000;

    private final int platform;
    private boolean inGesture;
    private long lastEvent;

    /** Takes a {@code GLFW_PLATFORM} value. */
    Trackpad(int platform) {
        this.platform = platform;
    }

    /** Returns whether a scroll event's offsets are a distance. */
    boolean made(double x, double y, long nanoTime) {
        if (platform != GLFW_PLATFORM_WAYLAND) {
            // A Mac's wheel reports accelerated lines, and its own views move 10 points for each.
            return platform == GLFW_PLATFORM_COCOA;
        }
        // Fingers hit a wheel's value now and then, so a gesture lasts until a pause.
        inGesture = (inGesture && nanoTime - lastEvent < GESTURE_GAP_NANOS) || !suitsWheel(x) || !suitsWheel(y);
        lastEvent = nanoTime;
        return inGesture;
    }

    private static boolean suitsWheel(double offset) {
        double steps = Math.abs(offset) * WHEEL_STEPS;
        return steps == 0 || (Math.rint(steps) >= FEWEST_WHEEL_STEPS && Math.abs(steps - Math.rint(steps)) < 1e-6);
    }
}
