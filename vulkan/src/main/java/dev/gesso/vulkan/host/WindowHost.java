package dev.gesso.vulkan.host;

import static org.lwjgl.glfw.GLFW.glfwSetWindowShouldClose;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.VK10.VK_API_VERSION_1_0;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.gesso.glfw.GlfwInput;
import dev.gesso.glfw.UnconsumedInput;
import dev.gesso.material.Material;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.RenderStatistics;
import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.host.internal.device.Gpu;
import dev.gesso.vulkan.host.internal.device.Instances;
import dev.gesso.vulkan.host.internal.device.PipelineCache;
import dev.gesso.vulkan.host.internal.screen.Swapchain;
import dev.gesso.vulkan.internal.Cleanup;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkInstance;

/**
 * Shows a UI in a resizable GLFW window, and gives it the mouse, the keyboard and the gamepads.
 *
 * <pre>{@code
 * try (WindowHost window = new WindowHost("Inventory", 1280, 720)) {
 *     window.run(ui, deltaSeconds -> animate(deltaSeconds));
 * }
 * }</pre>
 *
 * <p>For a loop of your own, call {@link #render} while {@link #pollEvents()} is true. Use a window from the main
 * thread only. On macOS that must be the process's first: start the JVM with {@code -XstartOnFirstThread}, or LWJGL
 * throws an {@link IllegalStateException} that says so.
 */
public final class WindowHost implements Host {
    /** What a program does in each frame, before the UI is updated and drawn. */
    public interface FrameListener {
        /** Receives the seconds since the frame before. If the system held the window up, that counts as 0.1 seconds. */
        void onFrame(float deltaSeconds);
    }

    private static final int SCREENSHOT_ATTEMPTS = 3;

    private final Cleanup cleanup = new Cleanup();
    private final HostGuard guard = new HostGuard(cleanup);
    private final GlfwWindow window;
    private final Swapchain swapchain;
    private final FrameLoop loop;
    private final FrameClock clock;
    private final RefreshCallback refresh;
    private final long refreshNanos;
    private final UnconsumedInput unconsumed = new UnconsumedInput();

    // Made once, so that a frame leaves no garbage.
    private final Runnable stillFrame = this::makeStillFrame;
    private final Runnable pollWindow;

    /** What to do if the system asks for a picture during the current poll. */
    private Runnable frameDuringPoll = stillFrame;

    private @Nullable GlfwInput input;
    private @Nullable Ui drawn;
    private boolean drawnFitted;
    private boolean vsync;
    private String title;

    /** Opens a window with the default configuration and a size in UI units. */
    public WindowHost(String title, int width, int height) {
        this(HostConfig.of(width, height).withTitle(title));
    }

    /**
     * Opens a window on the most capable device that can present to it.
     *
     * @throws IllegalStateException if there is no display
     * @throws VulkanException if there is no Vulkan driver
     */
    public WindowHost(HostConfig config) {
        this(config, new WindowSystem());
    }

    WindowHost(HostConfig config, WindowSystem system) {
        clock = new FrameClock(system);
        vsync = config.vsync();
        title = config.title();
        try (Preload preload = new Preload()) {
            window = cleanup.own(new GlfwWindow(config, system));
            pollWindow = window::poll;
            refresh = cleanup.own(new RefreshCallback(window.handle(), system, this::redraw));
            refreshNanos = GlfwWindow.refreshNanos();
            // On macOS, LWJGL loads Vulkan as soon as GLFW is asked about it, and fails with no advice.
            Instances.requireLoader();
            VkInstance instance =
                    Instances.create(VK_API_VERSION_1_0, window.instanceExtensions(), config.validation(), cleanup);
            long surface = window.createSurface(instance, cleanup);
            Gpu gpu = Gpu.open(instance, surface, NULL, List.of(), cleanup);
            swapchain = new Swapchain(gpu, surface, system.fifoBlocksWhileHidden(), cleanup);
            Path folder = config.cacheFolder();
            long cache = folder == null ? VK_NULL_HANDLE : PipelineCache.open(gpu.device(), folder, cleanup);
            loop = new FrameLoop(gpu, swapchain, cache, config, guard, cleanup);
        } catch (RuntimeException | Error e) {
            cleanup.close();
            throw e;
        }
    }

    /** Returns whether there is a display to open a window on. It initialises GLFW, so call it from the main thread. */
    public static boolean isDisplayAvailable() {
        return GlfwWindow.initGlfw();
    }

    /** Shows the UI until the window is asked to close, the UI is closed or the thread is interrupted. */
    public void run(Ui ui) {
        run(ui, deltaSeconds -> {});
    }

    /**
     * Shows the UI as {@link #run(Ui)} does, and calls the listener at the start of each frame. Frames go on while the player
     * resizes the window.
     */
    public void run(Ui ui, FrameListener listener) {
        if (refresh.isPolling()) {
            throw new IllegalStateException(
                    "A window cannot run inside a poll, as in a frame that is made while it is resized: it would get no input");
        }
        giveInputTo(ui);
        Runnable frame = () -> makeFrame(ui, listener);
        clock.step();
        while (guard.canShow(ui) && poll(frame) && !Thread.currentThread().isInterrupted()) {
            frame.run();
        }
    }

    /**
     * Takes the window's new size, and gives its input to the UI that was drawn last. While the window is minimised, this
     * sleeps for up to 100 ms. On Windows and macOS it lasts as long as the player resizes the window, and meanwhile updates
     * that UI, with no time passing, and draws it.
     *
     * @return false once the window has been asked to close, or a handler has closed it
     */
    public boolean pollEvents() {
        return poll(stillFrame);
    }

    /** Returns where to listen to the input that the UI does not consume. */
    public UnconsumedInput unconsumedInput() {
        return unconsumed;
    }

    /** Asks the window to close, as its close button does, which ends {@link #run} after the current frame. */
    public void requestClose() {
        glfwSetWindowShouldClose(glfwHandle(), true);
    }

    /** Returns the text in the title bar. */
    public String title() {
        return title;
    }

    /** Changes the text in the title bar. */
    public void setTitle(String newTitle) {
        glfwSetWindowTitle(glfwHandle(), newTitle);
        title = newTitle;
    }

    /** Returns whether frames wait for the display's refresh. */
    public boolean vsync() {
        return vsync;
    }

    /** Switches vsync from the next frame on. A driver that cannot present without it keeps waiting. */
    public void setVsync(boolean enabled) {
        vsync = enabled;
    }

    /**
     * Returns the {@code GLFWwindow}, for GLFW calls of your own. Its input, focus and refresh callbacks are taken. On macOS, frames
     * go on during a resize only while its framebuffer size callback is left as it is.
     */
    public long glfwHandle() {
        guard.requireOpen();
        return window.handle();
    }

    @Override
    public String deviceName() {
        return loop.gpu.name();
    }

    /** Returns the width in pixels as of the last poll: 0 while the window is minimised. */
    @Override
    public int width() {
        return window.width();
    }

    /** Returns the height in pixels as of the last poll: 0 while the window is minimised. */
    @Override
    public int height() {
        return window.height();
    }

    @Override
    public float contentScale() {
        return window.contentScale();
    }

    @Override
    public RenderStatistics statistics() {
        return loop.renderer.statistics();
    }

    @Override
    public void compile(Material material) {
        loop.compile(material);
    }

    @Override
    public boolean draw(Ui ui) {
        try (var held = guard.hold()) {
            giveInputTo(ui);
            swapchain.request(width(), height(), vsync);
            drawn = ui;
            drawnFitted = ui.screenWidth() == width() && ui.screenHeight() == height();
            boolean shown = loop.draw(ui);
            if (vsync && presentMode() != VK_PRESENT_MODE_FIFO_KHR) {
                clock.pace(refreshNanos);
            }
            return shown;
        }
    }

    @Override
    public boolean render(Ui ui, float deltaSeconds) {
        return guard.render(this, ui, deltaSeconds);
    }

    @Override
    public Pixels screenshot(Ui ui) {
        try (var held = guard.hold()) {
            guard.requireOpen();
            if (!swapchain.isReadable()) {
                throw new UnsupportedOperationException(
                        deviceName() + " cannot read a window back; use an OffscreenHost");
            }
            // A window that is being resized can miss a frame.
            for (int attempt = 0; attempt < SCREENSHOT_ATTEMPTS; attempt++) {
                pollUnlessPolling(() -> {});
                swapchain.request(width(), height(), vsync);
                Pixels pixels = exactPixels(ui);
                if (pixels != null) {
                    return pixels;
                }
            }
            throw new IllegalStateException("The window has no pixels to take; it may be minimised");
        }
    }

    @Override
    public void close() {
        try (var held = guard.hold()) {
            guard.closeHost();
            // At once, so that the input that is still waiting is dropped. In a callback, GLFW forbids freeing its
            // cursors.
            if (input != null && !refresh.isPolling()) {
                input.close();
            }
        }
    }

    int presentMode() {
        return swapchain.presentMode();
    }

    private @Nullable Pixels exactPixels(Ui ui) {
        boolean wasExact = ui.isExact();
        ui.setExact(true);
        try {
            fit(ui);
            ui.update(0);
            return loop.screenshot(ui);
        } finally {
            ui.setExact(wasExact);
        }
    }

    private boolean poll(Runnable frame) {
        try (var held = guard.hold()) {
            guard.requireOpen();
            pollUnlessPolling(frame);
            if (input != null && !guard.isHostClosed()) {
                input.update();
            }
            return !guard.isHostClosed() && !glfwWindowShouldClose(window.handle());
        }
    }

    private void pollUnlessPolling(Runnable frame) {
        if (!refresh.isPolling()) {
            frameDuringPoll = frame;
            clock.beginPoll();
            try {
                refresh.allowDuring(pollWindow);
            } finally {
                clock.endPoll();
            }
        }
    }

    private void redraw() {
        clock.endPoll();
        window.measure();
        frameDuringPoll.run();
        clock.beginPoll();
    }

    /** A handler, the listener or the update may each close the UI or the window. */
    private void makeFrame(Ui ui, FrameListener listener) {
        float deltaSeconds = clock.step();
        if (guard.canShow(ui)) {
            fit(ui);
            listener.onFrame(deltaSeconds);
        }
        updateAndDraw(ui, deltaSeconds);
    }

    private void makeStillFrame() {
        Ui ui = drawn;
        if (ui != null && guard.canShow(ui)) {
            if (drawnFitted) {
                fit(ui);
            }
            updateAndDraw(ui, 0);
        }
    }

    private void updateAndDraw(Ui ui, float deltaSeconds) {
        if (guard.canShow(ui)) {
            ui.update(deltaSeconds);
        }
        if (guard.canShow(ui)) {
            draw(ui);
        }
    }

    private void giveInputTo(Ui ui) {
        guard.requireOpen();
        if (input == null) {
            GlfwInput created = new GlfwInput(window.handle(), ui);
            cleanup.defer(created::close);
            created.installCallbacks(unconsumed);
            input = created;
        }
        input.setUi(ui);
    }
}
