package dev.gesso.vulkan.host;

import static org.lwjgl.glfw.GLFW.nglfwSetWindowRefreshCallback;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.gesso.vulkan.internal.Cleanup;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWWindowRefreshCallback;

/** Draws a window from inside a poll, where the system stays for as long as the player resizes it. */
final class RefreshCallback implements Cleanup.Resource {
    private final long window;
    private final Runnable redraw;
    private final GLFWWindowRefreshCallback callback = GLFWWindowRefreshCallback.create(source -> refresh());
    private boolean polling;
    private boolean redrawing;

    /** An exception cannot leave a callback, so it waits here for the poll to end. */
    private @Nullable Throwable failure;

    RefreshCallback(long window, Runnable redraw) {
        this.window = window;
        this.redraw = redraw;
        nglfwSetWindowRefreshCallback(window, callback.address());
    }

    /** Runs a poll during which the window may be redrawn, and throws what a redraw threw. */
    void allowDuring(Runnable poll) {
        polling = true;
        try {
            poll.run();
        } finally {
            polling = false;
        }
        Throwable thrown = failure;
        failure = null;
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
    }

    /** Returns whether this is inside the callback, where GLFW forbids polling and destroying the window. */
    boolean isRedrawing() {
        return redrawing;
    }

    @Override
    public void close() {
        // Whoever replaced this callback was handed it, and may have freed it.
        if (nglfwSetWindowRefreshCallback(window, NULL) == callback.address()) {
            callback.free();
        }
    }

    private void refresh() {
        if (!polling || redrawing || failure != null) {
            return;
        }
        redrawing = true;
        try {
            redraw.run();
        } catch (RuntimeException | Error e) {
            failure = e;
        } finally {
            redrawing = false;
        }
    }
}
