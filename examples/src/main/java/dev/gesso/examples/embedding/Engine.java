package dev.gesso.examples.embedding;

import static dev.gesso.examples.embedding.Gpu.check;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;

import dev.gesso.glfw.GlfwInput;
import dev.gesso.glfw.UnconsumedInput;
import dev.gesso.scene.Ui;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWFramebufferSizeCallback;
import org.lwjgl.glfw.GLFWWindowRefreshCallback;
import org.lwjgl.vulkan.VkCommandBuffer;

/** What both engines have: a window, a device, a game with its UIs, and a loop with two frames in flight. */
abstract class Engine implements AutoCloseable {
    static final int FRAMES_IN_FLIGHT = 2;

    private static final int WINDOW_WIDTH = 960;
    private static final int WINDOW_HEIGHT = 540;
    private static final double LONGEST_STEP = 0.1;
    private static final double UNPACED_STEP = 1.0 / 60;

    final long window;
    final Gpu gpu;
    final int mapSize;
    final World world = new World();

    final Ui ui = new Ui();
    final Ui mapUi = new Ui();
    final Hud hud;

    /** The swapchain's size. */
    int width;

    int height;

    private final Compass compass;
    private final GlfwInput input;
    private final List<FrameSlot> slots;
    private @Nullable Display display;
    private long nextFrame;
    private double lastTime;

    /** How many of the device's objects outlive a swapchain, or 0 until the first is made. */
    private int lastingObjects;

    Engine(String title, int apiVersion) {
        window = openWindow(title);
        gpu = new Gpu(window, apiVersion);
        slots = Stream.generate(() -> new FrameSlot(gpu))
                .limit(FRAMES_IN_FLIGHT)
                .toList();
        hud = new Hud(ui, world, title);

        float scale = contentScale();
        mapSize = Math.round(Hud.MAP_UNITS * scale);
        mapUi.setScreenSize(mapSize, mapSize);
        mapUi.setContentScale(scale);
        compass = new Compass(mapUi, world);

        input = new GlfwInput(window, ui);
        UnconsumedInput game = new UnconsumedInput();
        input.installCallbacks(game);
        game.onKey((source, key, scancode, action, mods) -> {
            if (key == GLFW_KEY_ESCAPE) {
                glfwSetWindowShouldClose(window, true);
            }
        });
    }

    /** Makes what depends on the swapchain and its size. The last such things have been destroyed. */
    abstract void createTargets(List<Display.Image> images);

    /** Records a frame. The one {@link #FRAMES_IN_FLIGHT} before it has completed. */
    abstract void record(VkCommandBuffer commands, long frame, Display.Image image);

    /** Plays until the window is closed. */
    final void run() {
        // On Windows and macOS, a poll lasts for as long as the player resizes the window. macOS then reports each
        // new size, and asks for no refresh.
        try (var refresh = GLFWWindowRefreshCallback.create(source -> makeFrame());
                var resized = GLFWFramebufferSizeCallback.create((source, newWidth, newHeight) -> makeFrame())) {
            glfwSetWindowRefreshCallback(window, refresh);
            glfwSetFramebufferSizeCallback(window, glfwGetPlatform() == GLFW_PLATFORM_COCOA ? resized : null);
            while (!glfwWindowShouldClose(window)) {
                if (display != null && Display.setsThePace()) {
                    glfwPollEvents();
                } else {
                    glfwWaitEventsTimeout(UNPACED_STEP);
                }
                makeFrame();
            }
            glfwSetWindowRefreshCallback(window, null);
            glfwSetFramebufferSizeCallback(window, null);
        }
    }

    final void update(float deltaSeconds) {
        followWindow();
        world.advance(deltaSeconds);
        hud.update();
        compass.update();
        mapUi.update(deltaSeconds);

        input.update();
        ui.update(deltaSeconds);
    }

    /**
     * Returns whether there was an image to draw to. If not, the next update makes another swapchain.
     *
     * @param finish records more commands on the finished image, such as a copy
     */
    final boolean draw(@Nullable BiConsumer<VkCommandBuffer, Display.Image> finish) {
        if (display == null) {
            return false;
        }
        FrameSlot slot = slots.get((int) (nextFrame % FRAMES_IN_FLIGHT));
        slot.await();
        Display.Image image = display.acquire(slot.imageAcquired);
        if (image == null) {
            return false;
        }
        VkCommandBuffer commands = slot.begin();
        record(commands, nextFrame++, image);
        if (finish != null) {
            finish.accept(commands, image);
        }
        slot.submit(image);
        display.present(image);
        return true;
    }

    @Override
    public final void close() {
        vkDeviceWaitIdle(gpu.device);
        gpu.close();
        input.close();
        mapUi.close();
        ui.close();
        glfwTerminate();
    }

    private void makeFrame() {
        double now = glfwGetTime();
        update((float) Math.min(now - lastTime, LONGEST_STEP));
        draw(null);
        lastTime = now;
    }

    private void followWindow() {
        int[] pixelsWide = {0};
        int[] pixelsHigh = {0};
        if (glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_FALSE) {
            glfwGetFramebufferSize(window, pixelsWide, pixelsHigh);
        }
        if (display == null || !display.suits(pixelsWide[0], pixelsHigh[0])) {
            replaceSwapchain(pixelsWide[0], pixelsHigh[0]);
        }
        ui.setScreenSize(width, height);
        ui.setContentScale(contentScale());
    }

    private void replaceSwapchain(int pixelsWide, int pixelsHigh) {
        if (lastingObjects == 0) {
            lastingObjects = gpu.objectCount();
        }
        check(vkDeviceWaitIdle(gpu.device));
        gpu.destroyAllBut(lastingObjects);
        display = pixelsWide == 0 || pixelsHigh == 0 ? null : Display.open(gpu, pixelsWide, pixelsHigh);
        if (display != null) {
            width = display.width;
            height = display.height;
            world.setAspectRatio((float) width / height);
            createTargets(display.images);
        }
    }

    private float contentScale() {
        float[] scale = {0};
        glfwGetWindowContentScale(window, scale, null);
        return scale[0] > 0 ? scale[0] : 1;
    }

    private static long openWindow(String title) {
        // Without this folder there is no Wayland, and GLFW's search for it would print an error.
        if (System.getenv("XDG_RUNTIME_DIR") == null && glfwPlatformSupported(GLFW_PLATFORM_X11)) {
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        if (!glfwInit()) {
            throw new IllegalStateException("There is no display");
        }
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        long window = glfwCreateWindow(WINDOW_WIDTH, WINDOW_HEIGHT, title, 0, 0);
        if (window == 0) {
            throw new IllegalStateException("Cannot open a window");
        }
        return window;
    }
}
