package dev.gesso.vulkan.host;

import static org.lwjgl.glfw.GLFW.nglfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.nglfwSetWindowRefreshCallback;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.gesso.vulkan.internal.Cleanup;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWFramebufferSizeCallback;
import org.lwjgl.glfw.GLFWWindowRefreshCallback;

/** Draws a window from inside a poll, where the system stays for as long as the player resizes it. */
final class RefreshCallback implements Cleanup.Resource {
    private final long window;
    private final Runnable redraw;
    private final GLFWWindowRefreshCallback callback = GLFWWindowRefreshCallback.create(source -> refresh());
    private final @Nullable GLFWFramebufferSizeCallback resized;
    private boolean polling;
    private boolean redrawing;

    /** An exception cannot leave a callback, so it waits here for the poll to end. */
    private @Nullable Throwable failure;

    RefreshCallback(long window, WindowSystem system, Runnable redraw) {
        this.window = window;
        this.redraw = system.pollBlocksWhileResizing() ? redraw : () -> {};
        nglfwSetWindowRefreshCallback(window, callback.address());
        resized = system.resizesWithoutRefresh()
                ? GLFWFramebufferSizeCallback.create((source, width, height) -> refresh())
                : null;
        if (resized != null) {
            nglfwSetFramebufferSizeCallback(window, resized.address());
        }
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

    /** Returns whether a poll is under way, so that the caller is inside one of GLFW's callbacks. */
    boolean isPolling() {
        return polling;
    }

    @Override
    public void close() {
        // Whoever replaced this callback was handed it, and may have freed it.
        if (nglfwSetWindowRefreshCallback(window, NULL) == callback.address()) {
            callback.free();
        }
        if (resized != null && nglfwSetFramebufferSizeCallback(window, NULL) == resized.address()) {
            resized.free();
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
