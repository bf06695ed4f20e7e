package dev.gesso.examples.embedding;

import static dev.gesso.examples.embedding.Gpu.check;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;

import dev.gesso.glfw.GlfwInput;
import dev.gesso.glfw.UnconsumedInput;
import dev.gesso.scene.Ui;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** What both engines have: a window, a device, a game with its UIs, and a loop with two frames in flight. */
abstract class Engine implements AutoCloseable {
    static final int FRAMES_IN_FLIGHT = 2;

    private static final int WINDOW_WIDTH = 960;
    private static final int WINDOW_HEIGHT = 540;

    final long window;
    final Gpu gpu;
    final Display display;
    final int width;
    final int height;
    final int mapSize;
    final World world;

    final Ui ui = new Ui();
    final Ui mapUi = new Ui();
    final Hud hud;

    private final Compass compass;
    private final GlfwInput input;
    private final List<FrameSlot> slots;
    private long nextFrame;

    Engine(String title, int apiVersion) {
        window = openWindow(title);
        gpu = new Gpu(window, apiVersion);
        display = new Display(gpu, window);
        slots = Stream.generate(() -> new FrameSlot(gpu))
                .limit(FRAMES_IN_FLIGHT)
                .toList();
        width = display.width;
        height = display.height;
        world = new World((float) width / height);

        float scale = (float) width / WINDOW_WIDTH;
        ui.setScreenSize(width, height);
        ui.setContentScale(scale);
        hud = new Hud(ui, world, title);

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

    /** Records a frame. The one {@link #FRAMES_IN_FLIGHT} before it has completed. */
    abstract void record(VkCommandBuffer commands, long frame, Display.Image image);

    /** Plays until the window is closed. */
    final void run() {
        double last = glfwGetTime();
        while (!glfwWindowShouldClose(window)) {
            // A minimised window may have nothing to present to.
            if (glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE) {
                glfwWaitEvents();
                continue;
            }
            double now = glfwGetTime();
            update((float) (now - last));
            draw(null);
            last = now;
        }
    }

    final void update(float deltaSeconds) {
        world.advance(deltaSeconds);
        hud.update();
        compass.update();
        mapUi.update(deltaSeconds);

        glfwPollEvents();
        input.update();
        ui.update(deltaSeconds);
    }

    final void draw(@Nullable Screenshot screenshot) {
        FrameSlot slot = slots.get((int) (nextFrame % FRAMES_IN_FLIGHT));
        VkCommandBuffer commands = slot.begin();
        Display.Image image = display.acquire(slot.imageAcquired);
        record(commands, nextFrame++, image);
        if (screenshot != null) {
            screenshot.record(commands, image);
        }
        slot.submit(image);
        display.present(image);
    }

    /** Draws a frame, and saves it as a PNG. */
    final void save(Path file) {
        Screenshot screenshot = new Screenshot(gpu, display);
        draw(screenshot);
        check(vkDeviceWaitIdle(gpu.device));
        screenshot.save(file);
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

    private static long openWindow(String title) {
        // Without this folder there is no Wayland, and GLFW's search for it would print an error.
        if (System.getenv("XDG_RUNTIME_DIR") == null && glfwPlatformSupported(GLFW_PLATFORM_X11)) {
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        if (!glfwInit()) {
            throw new IllegalStateException("There is no display");
        }
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
        long window = glfwCreateWindow(WINDOW_WIDTH, WINDOW_HEIGHT, title, 0, 0);
        if (window == 0) {
            throw new IllegalStateException("Cannot open a window");
        }
        return window;
    }
}
