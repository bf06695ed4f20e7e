package dev.gesso.vulkan.host;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.RenderTarget;
import dev.gesso.vulkan.RendererConfig;
import dev.gesso.vulkan.UiRenderer;
import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkInstance;

/**
 * An offscreen host whose frame is taken a step at a time, so that a benchmark can time one step, or record draws of its own.
 * It is in the hosts' package to be made of their parts. One frame is in flight, so a CPU driver never runs beside the recording.
 */
@NullMarked
public final class BareHost implements AutoCloseable {
    private static final int BACKGROUND = 0x000000FF;

    private final Cleanup cleanup = new Cleanup();
    private final Gpu gpu;
    private final ColorPass pass;
    private final RenderTarget target;
    private final Screen.Image image;
    private final Submission submission;
    private final UiRenderer renderer;
    private long frame;

    public BareHost(int width, int height) {
        this(width, height, null);
    }

    /** Switches the validation layer on, if there is a listener for its messages. */
    public BareHost(int width, int height, @Nullable Consumer<String> validation) {
        VkInstance instance = Instances.create(VK_API_VERSION_1_0, List.of(), validation, cleanup);
        gpu = Gpu.open(instance, VK_NULL_HANDLE, NULL, cleanup);
        OffscreenImage screen = new OffscreenImage(gpu, VK_FORMAT_R8G8B8A8_UNORM, cleanup);
        screen.resize(width, height);
        pass = screen.pass();
        target = pass.target();
        image = Objects.requireNonNull(screen.acquire(0));
        submission = new Submission(gpu, cleanup);
        renderer = new UiRenderer(RendererConfig.of(gpu.device(), gpu.queueFamily())
                .withAllocator(gpu.allocator().handle()));
        cleanup.defer(renderer::close);
    }

    public int width() {
        return image.width();
    }

    public int height() {
        return image.height();
    }

    public Allocator allocator() {
        return gpu.allocator();
    }

    /** Returns what runs when this host closes. */
    public Cleanup cleanup() {
        return cleanup;
    }

    public UiRenderer renderer() {
        return renderer;
    }

    public RenderTarget target() {
        return target;
    }

    public VkCommandBuffer commands() {
        return submission.commands();
    }

    public void beginFrame() {
        submission.begin();
        renderer.beginFrame(frame, frame - 1);
        frame++;
    }

    public void beginPass() {
        pass.begin(commands(), image, BACKGROUND);
    }

    /** Ends the pass, submits the frame and waits for it. */
    public void finishFrame() {
        vkCmdEndRenderPass(commands());
        submitAndWait();
    }

    /** Returns what the last frame drew. */
    public Pixels pixels() {
        try (Readback readback = new Readback(gpu.allocator(), image, Integer.BYTES)) {
            readback.record(submission.begin(), pass.finalLayout());
            submitAndWait();
            return readback.pixels(pass);
        }
    }

    @Override
    public void close() {
        cleanup.close();
    }

    private void submitAndWait() {
        submission.submit(VK_NULL_HANDLE, VK_NULL_HANDLE);
        submission.await();
    }
}
