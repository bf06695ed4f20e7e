package dev.gesso.benchmark.render;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.RenderTarget;
import dev.gesso.vulkan.UiRenderer;
import dev.gesso.vulkan.host.internal.device.Gpu;
import dev.gesso.vulkan.host.internal.device.Submission;
import dev.gesso.vulkan.host.internal.screen.ColorPass;
import dev.gesso.vulkan.host.internal.screen.OffscreenImage;
import dev.gesso.vulkan.host.internal.screen.Screen;
import dev.gesso.vulkan.internal.Cleanup;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * An offscreen host whose frame is taken a step at a time, so that a benchmark can time one step, or record draws of its own.
 * It is made of the real hosts' internal parts. One frame is in flight, so a CPU driver never runs beside the recording.
 */
public final class BareHost implements AutoCloseable {
    private static final int BACKGROUND = 0x000000FF;

    /** Runs when this host closes. */
    final Cleanup cleanup = new Cleanup();

    final Gpu gpu;
    final Screen.Image image;
    public final RenderTarget target;
    public final VkCommandBuffer commands;
    public final UiRenderer renderer;

    private final ColorPass pass;
    private final Submission submission;
    private long frame;

    /** Switches the validation layer on, if there is a listener for its messages. */
    public BareHost(int width, int height, @Nullable Consumer<String> validation) {
        gpu = Gpu.openOffscreen(validation, cleanup);
        OffscreenImage screen = new OffscreenImage(gpu, VK_FORMAT_R8G8B8A8_UNORM, cleanup);
        screen.resize(width, height);
        pass = screen.pass();
        target = pass.target();
        image = Objects.requireNonNull(screen.acquire(0));
        submission = new Submission(gpu, cleanup);
        commands = submission.commands();
        renderer = new UiRenderer(gpu.rendererConfig());
        cleanup.defer(renderer::close);
    }

    public void beginFrame() {
        submission.begin();
        renderer.beginFrame(frame, frame - 1);
        frame++;
    }

    public void beginPass() {
        pass.begin(commands, image, BACKGROUND);
    }

    /** Ends the pass, submits the frame and waits for it. */
    public void finishFrame() {
        vkCmdEndRenderPass(commands);
        submission.submit(VK_NULL_HANDLE, VK_NULL_HANDLE);
        submission.await();
    }

    @Override
    public void close() {
        cleanup.close();
    }
}
