package dev.gesso.vulkan.host;

import static dev.gesso.vulkan.host.internal.screen.Screen.FRAMES_IN_FLIGHT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkCmdEndRenderPass;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;

import dev.gesso.material.Material;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.RenderTarget;
import dev.gesso.vulkan.RendererConfig;
import dev.gesso.vulkan.UiRenderer;
import dev.gesso.vulkan.error.ShaderException;
import dev.gesso.vulkan.host.internal.device.Gpu;
import dev.gesso.vulkan.host.internal.device.Submission;
import dev.gesso.vulkan.host.internal.screen.Readback;
import dev.gesso.vulkan.host.internal.screen.Screen;
import dev.gesso.vulkan.host.internal.screen.Swapchain;
import dev.gesso.vulkan.internal.Cleanup;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Records, submits and presents a host's frames. It drives the renderer as any engine would. Hold the guard to draw. */
final class FrameLoop {
    final Gpu gpu;
    final UiRenderer renderer;

    private final HostGuard guard;
    private final Screen screen;
    private final int background;
    private final RenderTarget target;
    private final Submission[] submissions = new Submission[FRAMES_IN_FLIGHT];
    private long frame;
    private boolean preparing;

    /** Whether a frame is being recorded, or was until an exception cut it short. */
    private boolean unsubmitted;

    /** Whether that frame has acquired an image, which cannot be given back. */
    private boolean holdsImage;

    /** Make it last, so that the cleanup starts by waiting for the GPU. */
    FrameLoop(Gpu gpu, Screen screen, long pipelineCache, HostConfig config, HostGuard guard, Cleanup cleanup) {
        this.guard = guard;
        this.gpu = gpu;
        this.screen = screen;
        background = config.background();
        target = screen.pass().target();
        RendererConfig borrowed = gpu.rendererConfig().withPipelineCache(pipelineCache);
        Consumer<ShaderException> handler = config.shaderErrorHandler();
        renderer = new UiRenderer(handler == null ? borrowed : borrowed.withShaderErrorHandler(handler));
        cleanup.defer(renderer::close);
        Arrays.setAll(submissions, slot -> new Submission(gpu, cleanup));
        // Unchecked: if the device is lost, its objects must still be destroyed.
        cleanup.defer(() -> vkDeviceWaitIdle(gpu.device()));
    }

    void compile(Material material) {
        try (var held = guard.hold()) {
            guard.requireOpen();
            renderer.compile(material);
        }
    }

    boolean draw(Ui ui) {
        Screen.Image image = record(ui);
        submit(image);
        return image != null;
    }

    /** Draws a frame and returns its pixels, or null if there was nowhere to draw. */
    @Nullable Pixels screenshot(Ui ui) {
        Screen.Image image = record(ui);
        if (image == null) {
            submit(null);
            return null;
        }
        Submission submission = submissions[slot()];
        try (Readback readback = new Readback(gpu.allocator(), image, Integer.BYTES)) {
            readback.record(submission.commands(), screen.pass().finalLayout());
            try {
                submit(image);
            } finally {
                submission.await();
            }
            boolean blueFirst = screen.pass().format() == VK_FORMAT_B8G8R8A8_UNORM;
            // A window shows its colours whatever their alpha.
            return new Pixels(image.width(), image.height(), readback.bytes(), blueFirst, screen instanceof Swapchain);
        }
    }

    private int slot() {
        return (int) (frame % FRAMES_IN_FLIGHT);
    }

    private Screen.@Nullable Image record(Ui ui) {
        guard.requireOpen();
        if (preparing) {
            throw new IllegalStateException("A callback cannot draw with a host while it is drawing");
        }
        if (holdsImage) {
            throw new IllegalStateException("An earlier frame failed while drawing; close the host and start another");
        }
        if (unsubmitted) {
            renderer.discardFrame();
            unsubmitted = false;
        }
        VkCommandBuffer commands = submissions[slot()].begin();
        renderer.beginFrame(frame, frame - FRAMES_IN_FLIGHT);
        unsubmitted = true;
        // Before acquiring, so that a UI which is refused leaves the host working.
        preparing = true;
        try {
            renderer.prepare(commands, ui);
        } finally {
            preparing = false;
        }
        Screen.Image image = screen.acquire(slot());
        holdsImage = image != null;
        if (image != null) {
            screen.pass().begin(commands, image, background);
            renderer.draw(commands, ui, target, image.width(), image.height());
            vkCmdEndRenderPass(commands);
        }
        return image;
    }

    /** Without an image the uploads still go ahead, so the next frame has only its own changes to send. */
    private void submit(Screen.@Nullable Image image) {
        if (image == null) {
            submissions[slot()].submit(VK_NULL_HANDLE, VK_NULL_HANDLE);
        } else {
            submissions[slot()].submit(screen.acquired(slot()), image.rendered());
        }
        unsubmitted = false;
        holdsImage = false;
        frame++;
        if (image != null) {
            screen.present();
        }
    }
}
