package dev.gesso.vulkan.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.util.vma.Vma.vmaCalculateStatistics;
import static org.lwjgl.vulkan.VK13.*;

import dev.gesso.scene.Ui;
import dev.gesso.vulkan.ColorEncoding;
import dev.gesso.vulkan.RenderTarget;
import dev.gesso.vulkan.RendererConfig;
import dev.gesso.vulkan.UiRenderer;
import dev.gesso.vulkan.host.internal.device.Gpu;
import dev.gesso.vulkan.host.internal.device.Instances;
import dev.gesso.vulkan.host.internal.device.Submission;
import dev.gesso.vulkan.host.internal.screen.Readback;
import dev.gesso.vulkan.internal.Cleanup;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaStatistics;
import org.lwjgl.util.vma.VmaTotalStatistics;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkPhysicalDeviceDynamicRenderingFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;

/**
 * An engine that embeds the renderer, under validation, and reads every frame back.
 *
 * <p>Its GPU is as slow as the contract allows: a frame is submitted only when its slot is needed again, so whatever the
 * renderer frees or overwrites too early is certain to show. Closing asserts that the renderer left no allocation.
 */
public final class TestEngine implements AutoCloseable {
    public enum PassKind {
        PLAIN,
        MULTISAMPLED_SECOND_SUBPASS,
        // These have depth and stencil.
        DYNAMIC_RENDERING,
        DYNAMIC_RENDERING_KHR,
        SECONDARY_COMMANDS
    }

    /** What a test may vary. */
    public static final class Options {
        public int size = 64;
        public int format = VK_FORMAT_R8G8B8A8_UNORM;
        public ColorEncoding encoding;
        public PassKind pass = PassKind.PLAIN;

        /** For the passes with depth. By default it hides anything that is tested against it. */
        public float clearDepth;

        /** Whether such a pass has a second colour attachment. */
        public boolean extraAttachment;

        /** Whether {@link #record} makes each UI exact. */
        public boolean exact = true;

        public int attachmentToRead;
        public int framesInFlight = 1;
        public Function<RendererConfig, UiRenderer> renderer = config -> new UiRenderer(config.withTextureSlots(1));
    }

    private record Recorded(Submission submission, Readback readback, Consumer<Shot> check) {}

    private final Options options = new Options();
    private final Cleanup cleanup = new Cleanup();
    private final List<Submission> submissions = new ArrayList<>();
    private final Deque<Recorded> inFlight = new ArrayDeque<>();
    private final VmaTotalStatistics statistics = VmaTotalStatistics.create();
    private final Gpu gpu;
    private final TestPass pass;
    private UiRenderer renderer;
    private int ownAllocations;
    private long frame;
    private int reportingDelay;
    private int screenWidth;
    private int screenHeight;

    /** Without a validation, it runs without the layer. */
    public TestEngine(Validation validation, Consumer<Options> configure) {
        configure.accept(options);
        setScreenSize(options.size, options.size);
        gpu = Validation.start(() -> open(validation));
        pass = switch (options.pass) {
            case PLAIN -> TestPass.Plain.create(gpu, options.size, options.format, options.encoding, cleanup);
            case MULTISAMPLED_SECOND_SUBPASS ->
                TestPass.Multisampled.create(gpu, options.size, options.format, cleanup);
            case DYNAMIC_RENDERING, DYNAMIC_RENDERING_KHR, SECONDARY_COMMANDS -> new ScenePass(gpu, options, cleanup);
        };
        while (submissions.size() < options.framesInFlight) {
            submissions.add(new Submission(gpu, cleanup));
        }
        ownAllocations = memory().allocationCount();
        renderer = options.renderer.apply(config().withShaderErrorHandler(error -> {
            throw error;
        }));
    }

    public RendererConfig config() {
        return RendererConfig.of(gpu.device(), gpu.queueFamily())
                .withAllocator(gpu.allocator().handle());
    }

    public UiRenderer renderer() {
        return renderer;
    }

    /** Closes the renderer, once its frames have run, and makes another as the options say. */
    public void replaceRenderer() {
        finish();
        renderer.close();
        renderer = options.renderer.apply(config());
    }

    /** Changes how many frames wait, up to the number that the engine started with. */
    public void setFramesInFlight(int count) {
        options.framesInFlight = count;
    }

    /** Has the renderer told of a completed frame only so many frames later. */
    public void setReportingDelay(int frames) {
        reportingDelay = frames;
    }

    /** Changes the UIs' size, within the one that the engine started with. */
    public void setScreenSize(int width, int height) {
        screenWidth = width;
        screenHeight = height;
    }

    public RenderTarget target() {
        return pass.target();
    }

    /** Makes an image of the engine's own, which lasts until it is closed or the engine is. */
    public TestImage createImage(int size, int format, int layout) {
        TestImage image = new TestImage(gpu, size, format, layout);
        cleanup.defer(image::close);
        ownAllocations++;
        image.cleanup.defer(() -> ownAllocations--);
        return image;
    }

    /** Draws the UI and waits for its pixels. */
    public Shot render(Ui ui) {
        List<Shot> shots = new ArrayList<>();
        enqueue(ui, shots::add);
        finish();
        return shots.get(0);
    }

    /** Records a frame of the UI. The check gets its pixels once it has run. */
    public void enqueue(Ui ui, Consumer<Shot> check) {
        record(begin(), ui);
        end(check);
    }

    /** Starts a frame, first running the oldest if all slots are taken. */
    public VkCommandBuffer begin() {
        while (inFlight.size() >= options.framesInFlight) {
            runOldest();
        }
        VkCommandBuffer commands = submission().begin();
        renderer.beginFrame(frame, frame - 1 - inFlight.size() - reportingDelay);
        return commands;
    }

    /** Updates and prepares the UIs, then draws them in order in one pass. */
    public void record(VkCommandBuffer commands, Ui... uis) {
        for (Ui ui : uis) {
            ui.setScreenSize(screenWidth, screenHeight);
            ui.setExact(options.exact);
            ui.update(0);
            renderer.prepare(commands, ui);
        }
        pass.record(commands, inside -> {
            for (Ui ui : uis) {
                renderer.draw(inside, ui, target(), screenWidth, screenHeight);
            }
        });
    }

    public void pass(VkCommandBuffer commands, Runnable draws) {
        pass.record(commands, inside -> draws.run());
    }

    /** Ends a frame that has recorded a pass. */
    public void end(Consumer<Shot> check) {
        int bytesPerPixel = options.format == VK_FORMAT_R16G16B16A16_SFLOAT ? 8 : 4;
        Readback readback = new Readback(gpu.allocator(), pass.image(), bytesPerPixel);
        readback.record(submission().commands(), pass.finalLayout());
        inFlight.add(new Recorded(submission(), readback, check));
        frame++;
    }

    /** Ends a frame without submitting it, or telling the renderer. */
    public void drop() {
        frame++;
    }

    /** Runs every recorded frame. */
    public void finish() {
        while (!inFlight.isEmpty()) {
            runOldest();
        }
    }

    /** Returns the number of buffers and images that the renderer holds. */
    public int liveAllocations() {
        return memory().allocationCount() - ownAllocations - inFlight.size();
    }

    public long allocatedBytes() {
        return memory().allocationBytes();
    }

    @Override
    public void close() {
        try {
            finish();
        } finally {
            inFlight.forEach(unchecked -> unchecked.readback().close());
            inFlight.clear();
            renderer.close();
            int leaked = liveAllocations();
            cleanup.close();
            assertThat(leaked).as("allocations left by the closed renderer").isZero();
        }
    }

    private Gpu open(Validation validation) {
        boolean core = options.pass == PassKind.DYNAMIC_RENDERING;
        boolean extension = options.pass == PassKind.DYNAMIC_RENDERING_KHR;
        boolean plain = !core && !extension && !options.extraAttachment;
        int version = plain ? VK_API_VERSION_1_0 : core ? VK_API_VERSION_1_3 : VK_API_VERSION_1_2;
        VkInstance instance = Instances.create(version, List.of(), validation, cleanup);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkPhysicalDeviceFeatures2 features =
                    VkPhysicalDeviceFeatures2.calloc(stack).sType$Default();
            features.features().independentBlend(options.extraAttachment);
            if (core || extension) {
                features.pNext(VkPhysicalDeviceDynamicRenderingFeatures.calloc(stack)
                        .sType$Default()
                        .dynamicRendering(true));
            }
            List<String> extensions = extension ? List.of("VK_KHR_dynamic_rendering") : List.of();
            return Gpu.open(instance, VK_NULL_HANDLE, plain ? NULL : features.address(), extensions, cleanup);
        }
    }

    private Submission submission() {
        return submissions.get((int) (frame % submissions.size()));
    }

    private void runOldest() {
        Recorded oldest = inFlight.remove();
        try (Readback readback = oldest.readback()) {
            oldest.submission().submit(VK_NULL_HANDLE, VK_NULL_HANDLE);
            oldest.submission().await();
            oldest.check().accept(new Shot(options.size, readback.bytes(), target()));
        }
    }

    private VmaStatistics memory() {
        vmaCalculateStatistics(gpu.allocator().handle(), statistics);
        return statistics.total().statistics();
    }
}
