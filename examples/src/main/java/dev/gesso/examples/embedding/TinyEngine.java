package dev.gesso.examples.embedding;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.vulkan.VK10.vkCmdEndRenderPass;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;

import dev.gesso.scene.Ui;
import dev.gesso.vulkan.RenderTarget;
import dev.gesso.vulkan.RendererConfig;
import dev.gesso.vulkan.UiRenderer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * A small Vulkan 1.0 engine, in plain LWJGL, that draws a landscape and lets Gesso draw a HUD over it. Every call to
 * Gesso's renderer is in this file.
 *
 * <p>With no arguments it runs until its window is closed. With {@code FRAMES FILE} it draws that many frames and saves
 * the last as a PNG.
 */
public final class TinyEngine implements AutoCloseable {
    private static final int FRAMES_IN_FLIGHT = 2;
    private static final float SECONDS_PER_FRAME = 1 / 60f;

    private final Gpu gpu;
    private final Display display;
    private final Landscape landscape;
    private final List<FrameSlot> slots;
    private long frame;

    private final Ui ui = new Ui();
    private final Hud hud = new Hud(ui);
    private final UiRenderer renderer;
    private final RenderTarget target;

    private TinyEngine(long window) {
        gpu = new Gpu(window);
        display = new Display(gpu, window);
        landscape = new Landscape(gpu, display);
        slots = List.of(new FrameSlot(gpu), new FrameSlot(gpu));

        renderer = new UiRenderer(RendererConfig.of(gpu.device, gpu.queueFamily));
        target = RenderTarget.renderPass(display.renderPass, 0, Display.FORMAT);
        ui.setScreenSize(display.width, display.height);
    }

    public static void main(String[] args) {
        if (args.length != 0 && args.length != 2) {
            throw new IllegalArgumentException("Usage: TinyEngine [FRAMES FILE]");
        }
        // Without this folder there is no Wayland, and GLFW's search for it would print an error.
        if (System.getenv("XDG_RUNTIME_DIR") == null && glfwPlatformSupported(GLFW_PLATFORM_X11)) {
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        if (!glfwInit()) {
            throw new IllegalStateException("There is no display");
        }
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
        long window = glfwCreateWindow(640, 360, "Tiny engine", 0, 0);
        try (TinyEngine engine = new TinyEngine(window)) {
            long frames = args.length == 0 ? Long.MAX_VALUE : Long.parseLong(args[0]);
            while (engine.frame < frames - 1 && !glfwWindowShouldClose(window)) {
                glfwPollEvents();
                engine.drawFrame(null);
            }
            if (args.length != 0) {
                engine.saveFrame(args[1]);
            }
        } finally {
            glfwTerminate();
        }
    }

    private void drawFrame(@Nullable Screenshot screenshot) {
        float seconds = (float) frame * SECONDS_PER_FRAME;
        hud.setHealth(0.6f + 0.4f * (float) Math.cos(seconds * Math.PI));
        ui.update(SECONDS_PER_FRAME);

        FrameSlot slot = slots.get((int) (frame % FRAMES_IN_FLIGHT));
        VkCommandBuffer commands = slot.begin();
        Display.Image image = display.acquire(slot.imageAcquired);

        // The slot's fence has just shown that the frame which used it last has completed.
        renderer.beginFrame(frame, frame - FRAMES_IN_FLIGHT);
        renderer.prepare(commands, ui);

        display.beginPass(commands, image);
        landscape.draw(commands, seconds);
        renderer.draw(commands, ui, target, display.width, display.height);
        vkCmdEndRenderPass(commands);

        if (screenshot != null) {
            screenshot.record(commands, image);
        }
        slot.submit(image);
        display.present(image);
        frame++;
    }

    private void saveFrame(String file) {
        Screenshot screenshot = new Screenshot(gpu, display);
        drawFrame(screenshot);
        Gpu.check(vkDeviceWaitIdle(gpu.device));
        screenshot.save(file);
    }

    @Override
    public void close() {
        vkDeviceWaitIdle(gpu.device);
        renderer.close();
        ui.close();
        gpu.close();
    }
}
