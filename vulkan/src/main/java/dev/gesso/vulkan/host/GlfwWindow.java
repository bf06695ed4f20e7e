package dev.gesso.vulkan.host;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFWVulkan.glfwCreateWindowSurface;
import static org.lwjgl.glfw.GLFWVulkan.glfwGetRequiredInstanceExtensions;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memUTF8Safe;
import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;

import dev.gesso.lwjgl.internal.Lwjgl;
import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.host.internal.device.Instances;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.Handles;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkInstance;

/** A GLFW window, measured once per poll. GLFW itself is never terminated: the process may have other windows. */
final class GlfwWindow implements Cleanup.Resource {
    private static final double HIDDEN_WAIT_SECONDS = 0.1;
    private static final int USUAL_REFRESH_RATE = 60;

    private final WindowSystem system;
    private final long handle;
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private final float[] contentScale = new float[1];

    GlfwWindow(HostConfig config, WindowSystem system) {
        this.system = system;
        if (!initGlfw()) {
            throw new IllegalStateException(
                    "There is no display to open a window on (" + lastError() + "). OffscreenHost needs none");
        }
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        handle = glfwCreateWindow(config.width(), config.height(), config.title(), NULL, NULL);
        // Hints are shared by the process, whose next window may need OpenGL.
        glfwDefaultWindowHints();
        if (handle == NULL) {
            throw new IllegalStateException("Cannot open a window: " + lastError());
        }
        measure();
    }

    /** Initialises GLFW, if it is not yet, and returns whether there is a display. */
    static boolean initGlfw() {
        Lwjgl.VERSIONS.require();
        // Where its socket cannot be, asking Wayland only makes libwayland print an error.
        boolean waylandPossible = System.getenv("WAYLAND_SOCKET") != null
                || isAbsolutePath("WAYLAND_DISPLAY")
                || isAbsolutePath("XDG_RUNTIME_DIR");
        if (!waylandPossible && glfwPlatformSupported(GLFW_PLATFORM_X11)) {
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        return glfwInit();
    }

    /** Returns the time between two refreshes of the fastest monitor. Wayland does not say which one a window is on. */
    static long refreshNanos() {
        int rate = 0;
        PointerBuffer monitors = glfwGetMonitors();
        while (monitors != null && monitors.hasRemaining()) {
            GLFWVidMode mode = glfwGetVideoMode(monitors.get());
            rate = Math.max(rate, mode == null ? 0 : mode.refreshRate());
        }
        return TimeUnit.SECONDS.toNanos(1) / (rate > 0 ? rate : USUAL_REFRESH_RATE);
    }

    long handle() {
        return handle;
    }

    int width() {
        return width[0];
    }

    int height() {
        return height[0];
    }

    float contentScale() {
        return contentScale[0] > 0 ? contentScale[0] : 1;
    }

    List<String> instanceExtensions() {
        PointerBuffer names = glfwGetRequiredInstanceExtensions();
        if (names == null) {
            throw new VulkanException(Instances.NO_DRIVER, VK_ERROR_INCOMPATIBLE_DRIVER);
        }
        return IntStream.range(0, names.limit()).mapToObj(names::getStringUTF8).toList();
    }

    long createSurface(VkInstance instance, Cleanup cleanup) {
        long surface = Handles.create(
                "glfwCreateWindowSurface",
                (stack, created) -> glfwCreateWindowSurface(instance, handle, null, created));
        cleanup.defer(() -> vkDestroySurfaceKHR(instance, surface, null));
        return surface;
    }

    /** Handles events. A window that cannot be seen has no vsync to pace it, so it sleeps here instead. */
    void poll() {
        if (width() == 0 || height() == 0) {
            glfwWaitEventsTimeout(HIDDEN_WAIT_SECONDS);
        } else {
            system.pollEvents();
        }
        measure();
    }

    @Override
    public void close() {
        glfwDestroyWindow(handle);
    }

    void measure() {
        glfwGetFramebufferSize(handle, width, height);
        glfwGetWindowContentScale(handle, contentScale, null);
        // Only Windows shrinks a minimised window to nothing by itself.
        if (glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE) {
            width[0] = 0;
            height[0] = 0;
        }
    }

    private static boolean isAbsolutePath(String variable) {
        return System.getenv().getOrDefault(variable, "").startsWith("/");
    }

    private static String lastError() {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return Objects.requireNonNullElse(memUTF8Safe(description.get(0)), "GLFW gives no reason");
        }
    }
}
