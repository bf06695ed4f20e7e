package dev.gesso.vulkan;

import static org.lwjgl.system.MemoryUtil.NULL;

import dev.gesso.frame.FramePacket;
import dev.gesso.material.Material;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.error.ShaderException;
import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Draws any number of {@link Ui}s into a host's command buffers. It borrows the device, needs only Vulkan 1.0 with no
 * optional feature, and never submits, waits or presents.
 *
 * <pre>{@code
 * UiRenderer renderer = new UiRenderer(RendererConfig.of(device, queueFamily));
 * RenderTarget target = RenderTarget.renderPass(renderPass, 0, format);
 *
 * // Each frame:
 * ui.setScreenSize(width, height);
 * ui.update(deltaSeconds);
 * renderer.beginFrame(frame, completedFrame);
 * renderer.prepare(commands, ui);
 * vkCmdBeginRenderPass(commands, ...);
 * renderer.draw(commands, ui, target, width, height);
 * vkCmdEndRenderPass(commands);
 * }</pre>
 *
 * <p>The host submits what is recorded, in that order, to one graphics queue. One thread at a time may use a renderer.
 * A Vulkan call that fails raises a {@link VulkanException}.
 */
public final class UiRenderer implements AutoCloseable {
    private final RendererConfig config;
    private final DeviceLimits limits;
    private final Allocator allocator;
    private final Programs programs;
    private final MaskPass maskPass;
    private final ImageUploader uploader = new ImageUploader();
    private final Samplers samplers;
    private final BatchRecorder recorder;
    private final FrameQueue frames;
    private final Cleanup cleanup = new Cleanup();
    private final RenderStatistics statistics = new RenderStatistics();
    private final List<ResidentUi> residents = new ArrayList<>();
    private boolean closed;

    /** Creates a renderer on the host's device. */
    public UiRenderer(RendererConfig config) {
        this(config, DeviceLimits.of(config));
    }

    UiRenderer(RendererConfig config, DeviceLimits limits) {
        this.config = config;
        this.limits = limits;
        try {
            allocator = config.allocator() == NULL
                    ? Allocator.create(config.device(), cleanup)
                    : new Allocator(config.device(), config.allocator());
            ShaderInterface shaders = new ShaderInterface(config.device(), cleanup);
            samplers = cleanup.own(new Samplers(config.device()));
            recorder = new BatchRecorder(allocator, shaders.pipelineLayout, cleanup);
            maskPass = new MaskPass(config.device(), recorder, cleanup);
            frames = cleanup.own(new FrameQueue(() -> new Frame(allocator, limits, shaders.setLayout), statistics));
            programs = cleanup.own(new Programs(config, shaders.pipelineLayout, frames, cleanup));
        } catch (RuntimeException e) {
            cleanup.close();
            throw e;
        }
    }

    /**
     * Starts a frame, and frees what completed frames held. The frame before it counts as submitted, or as one that
     * will be, unless it was {@linkplain #discardFrame() discarded}.
     *
     * @param frame the host's number for this frame, higher than the last; gaps are fine
     * @param completedFrame the latest frame that the GPU is known to have finished. While there is none, give any
     *     number below the first frame's
     */
    public void beginFrame(long frame, long completedFrame) {
        requireOpen();
        frames.begin(frame, completedFrame);
        statistics.beginFrame();
        programs.beginFrame();
        for (int i = residents.size() - 1; i >= 0; i--) {
            residents.get(i).beginFrame();
            if (residents.get(i).isAbandoned()) {
                frames.retire(residents.remove(i));
            }
        }
    }

    /**
     * Records the upload of what has changed in a UI, right after its {@code update}: an edit in between shows only as far as it needs no rebuild. Call it outside any pass, in
     * every frame that draws the UI. It reads the UI, so no other thread may be using that.
     *
     * <p>It compiles the materials that are new. If a mask has changed, it also records render passes of its own, which
     * change the same state as {@link #draw}.
     *
     * @throws IllegalStateException if the UI's draw buffer or one of its textures exceeds the device's limits
     */
    public void prepare(VkCommandBuffer commands, Ui ui) {
        long start = System.nanoTime();
        Frame frame = recordingFrame(commands, "prepare");
        ResidentUi resident = find(ui);
        if (resident == null) {
            resident = new ResidentUi(ui, allocator, samplers, limits);
            residents.add(resident);
        }
        try (FramePacket packet = resident.capture(ui, config.textureSlots())) {
            limits.requireBufferFits(packet.bufferSize());
            frame.timer.arm(commands);
            frame.timer.mark(commands);
            try {
                uploader.apply(commands, packet, resident.images, frame, statistics);
                resident.buffer.apply(commands, packet, frame, statistics);
                resident.takeBatches(packet, programs);
                maskPass.record(commands, resident, packet.masks(), frame);
                statistics.maskDraws += resident.masks.count();
                resident.applied(packet);
            } finally {
                frame.timer.mark(commands);
            }
        }
        statistics.prepareNanos += System.nanoTime() - start;
    }

    /**
     * Records the draws of a UI that this frame has prepared, inside the pass that the target describes. The UI's
     * screen fills {@code width} by {@code height} pixels from the framebuffer's origin; if either is 0, nothing is
     * recorded.
     *
     * <p>It changes the bound graphics pipeline, descriptor sets, push constants, index buffer, viewport and scissor.
     */
    public void draw(VkCommandBuffer commands, Ui ui, RenderTarget target, int width, int height) {
        long start = System.nanoTime();
        Frame frame = recordingFrame(commands, "draw");
        Objects.requireNonNull(target, "target");
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("Cannot draw at a size of " + width + "x" + height);
        }
        ResidentUi resident = find(ui);
        if (resident == null || !resident.isPrepared()) {
            throw new IllegalStateException("Call prepare for this Ui, in this frame, before draw");
        }
        Batches batches = resident.batches;
        if (width > 0 && height > 0 && batches.screenWidth > 0 && batches.screenHeight > 0 && batches.count() > 0) {
            frame.timer.mark(commands);
            recorder.recordScreen(commands, resident, target, frame, width, height);
            frame.timer.mark(commands);
            statistics.draws += batches.count();
        }
        statistics.drawNanos += System.nanoTime() - start;
    }

    /**
     * Compiles a material's shaders now, as during loading, so that no frame waits for the compiler.
     *
     * @throws ShaderException if they do not compile
     */
    public void compile(Material material) {
        requireOpen();
        programs.requireCompiles(material.shaders());
    }

    /**
     * Says that nothing recorded since {@link #beginFrame} will be submitted. The UIs that the frame prepared are
     * uploaded in full the next time, and its number may be used again.
     */
    public void discardFrame() {
        requireOpen();
        frames.discard();
        residents.forEach(ResidentUi::discardFrame);
    }

    /**
     * Frees what the device holds for a UI, once the frames so far have completed. This happens by itself when the UI
     * is closed or garbage collected. Preparing it again uploads it afresh.
     */
    public void release(Ui ui) {
        requireOpen();
        ResidentUi resident = find(ui);
        if (resident != null) {
            residents.remove(resident);
            frames.retire(resident);
        }
    }

    /**
     * Frees a target's pipelines, once the frames so far have completed. Call it when destroying a render pass, since
     * the driver may give the same handle to a different one.
     */
    public void release(RenderTarget target) {
        requireOpen();
        programs.release(target);
    }

    /** Returns the figures of the current frame. */
    public RenderStatistics statistics() {
        return statistics;
    }

    /** Frees everything at once, so every submitted frame must have completed. Closing again does nothing. */
    @Override
    public void close() {
        closed = true;
        residents.forEach(ResidentUi::close);
        residents.clear();
        cleanup.close();
    }

    int compiledMaterials() {
        return programs.size();
    }

    private Frame recordingFrame(VkCommandBuffer commands, String operation) {
        requireOpen();
        if (commands.getDevice().address() != config.device().address()) {
            throw new IllegalArgumentException("The command buffer belongs to another device than the renderer's");
        }
        return frames.recording(operation);
    }

    private @Nullable ResidentUi find(Ui ui) {
        Objects.requireNonNull(ui, "ui");
        for (int i = 0; i < residents.size(); i++) {
            if (residents.get(i).belongsTo(ui)) {
                return residents.get(i);
            }
        }
        return null;
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The renderer is closed");
        }
    }
}
