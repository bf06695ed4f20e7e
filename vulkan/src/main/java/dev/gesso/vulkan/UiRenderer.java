package dev.gesso.vulkan;

import static org.lwjgl.system.MemoryUtil.NULL;

import dev.gesso.background.internal.Worker;
import dev.gesso.frame.FramePacket;
import dev.gesso.material.Material;
import dev.gesso.scene.Ui;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.error.ShaderException;
import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.DebugUtils;
import dev.gesso.vulkan.internal.Layouts;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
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
 * <p>The host submits what is recorded, in that order, to one graphics queue. One thread at a time may use a renderer,
 * except that a game thread may {@link #capture} while another records. A Vulkan call that fails raises a {@link VulkanException}.
 *
 * <p>Unless a UI is {@linkplain Ui#setExact exact}, its shaders and pipelines are made on a thread of the renderer's own, which uses
 * the device, the pipeline cache and the targets' render passes between calls. {@link #release(RenderTarget)} and {@link #close} end that.
 */
public final class UiRenderer implements AutoCloseable {
    private final RendererConfig config;
    private final DeviceLimits limits;
    private final FrameQueue frames;
    private final Programs programs;
    private final HostImages hostImages;
    private final TrackedUis uis;
    private final BatchRecorder batchRecorder;
    private final MaskPass maskPass;
    private final Lookahead lookahead;
    private final Receipts receipts;
    private final PacketRecorder packetRecorder;
    private final Worker worker = new Worker("Gesso renderer");
    private final Cleanup cleanup = new Cleanup();
    private final RenderStatistics statistics = new RenderStatistics();
    private final AtomicLong snapshots = new AtomicLong();

    /** Set during a call, so that a second one cannot free what the first is using. */
    private final AtomicBoolean busy = new AtomicBoolean();

    private final Cleanup.Resource leave = () -> busy.set(false);
    private volatile boolean closed;

    /** Creates a renderer on the host's device. */
    public UiRenderer(RendererConfig config) {
        this(config, DeviceLimits.of(config));
    }

    UiRenderer(RendererConfig config, DeviceLimits limits) {
        this.config = config;
        this.limits = limits;
        try {
            Allocator allocator = config.allocator() == NULL
                    ? Allocator.create(config.device(), cleanup)
                    : new Allocator(config.device(), config.allocator());
            Layouts layouts =
                    Layouts.create(config.device(), ShaderInterface.BINDINGS, ShaderInterface.PUSH_BYTES, cleanup);
            Samplers samplers = cleanup.own(new Samplers(config.device()));
            frames = cleanup.own(new FrameQueue(() -> new Frame(allocator, limits), statistics));
            programs = cleanup.own(new Programs(config, layouts.pipeline(), frames, worker, cleanup));
            hostImages = new HostImages(frames);
            uis = new TrackedUis(frames);
            DescriptorBinder descriptors = new DescriptorBinder(layouts, hostImages, samplers);
            batchRecorder = new BatchRecorder(
                    allocator, layouts.pipeline(), descriptors, new PipelineChooser(programs, statistics), cleanup);
            maskPass = new MaskPass(config.device(), batchRecorder, cleanup);
            lookahead = new Lookahead(worker, programs, maskPass);
            BufferScatter scatter = limits.computes() ? new BufferScatter(config, limits, cleanup) : null;
            receipts = new Receipts(allocator, cleanup);
            packetRecorder = new PacketRecorder(
                    () -> new ResidentUi(allocator, scatter, samplers, limits),
                    limits,
                    programs,
                    worker,
                    new ImageUploader(),
                    maskPass,
                    receipts,
                    statistics,
                    new DebugUtils.Label("prepare"));
        } catch (RuntimeException | Error e) {
            cleanup.close();
            throw e;
        }
    }

    /**
     * Starts a frame, and frees what completed frames held. The frame before it counts as submitted, or as one that
     * will be, unless it was {@linkplain #discardFrame() discarded}. If it later turns out never to have run,
     * the renderer logs a warning and uploads every UI again.
     *
     * @param frame the host's number for this frame, higher than the last; gaps are fine
     * @param completedFrame the latest frame that the GPU is known to have finished. While there is none, give any
     *     number below the first frame's
     */
    public void beginFrame(long frame, long completedFrame) {
        try (var held = enter()) {
            frames.requireOrder(frame, completedFrame);
            uis.commit();
            if (receipts.beginFrame(frame, completedFrame)) {
                recoverFromDroppedFrame();
            }
            frames.begin(frame, completedFrame);
            statistics.beginFrame();
            programs.beginFrame();
            lookahead.beginFrame();
        }
        hostImages.tellHost();
    }

    /**
     * Takes a snapshot of a UI, right after its {@code update}, for another thread to {@linkplain
     * #prepare(VkCommandBuffer, Ui, long) prepare}. Call it on the UI's thread, at any time. A snapshot needs no closing,
     * and one that is never prepared loses nothing.
     *
     * @return the snapshot's number. Numbers rise over all UIs, and each stands for every capture up to it
     */
    public long capture(Ui ui) {
        requireOpen();
        long snapshot = snapshots.incrementAndGet();
        uis.findOrAdd(ui).backlog.capture(ui, config.textureSlots(), snapshot);
        return snapshot;
    }

    /**
     * Records the upload of what has changed in a UI. Call it right after the UI's {@code update}, outside any pass, in
     * every frame that draws the UI. It reads the UI, so no other thread may be using that.
     *
     * <p>It has the materials that are new compiled. If a mask has changed, it also records render passes of its own, which
     * change the same state as {@link #draw}.
     *
     * @throws IllegalStateException if the UI's draw buffer or one of its textures exceeds the device's limits
     */
    public void prepare(VkCommandBuffer commands, Ui ui) {
        long start = System.nanoTime();
        // Before the capture, so that this very frame can make up for a dropped one.
        try (var held = enter()) {
            frameToPrepare(commands);
        }
        long snapshot = capture(ui);
        statistics.prepareNanos += System.nanoTime() - start;
        prepare(commands, ui, snapshot);
    }

    /**
     * Prepares a UI as {@link #capture} found it, while its own thread goes on using it. Snapshots may be skipped or
     * repeated; one that is older than the last prepared shows that last one.
     *
     * @throws IllegalStateException if the UI's draw buffer or one of its textures exceeds the device's limits
     */
    public void prepare(VkCommandBuffer commands, Ui ui, long snapshot) {
        long start = System.nanoTime();
        try (var held = enter()) {
            Frame frame = frameToPrepare(commands);
            // A UI may have been closed, and let go, since its snapshot was taken.
            TrackedUi tracked = ui.isClosed() ? uis.findOrAdd(ui) : uis.find(ui);
            if (tracked == null || snapshot < 1 || snapshot > snapshots.get()) {
                throw new IllegalStateException(
                        "Call capture for this Ui, and give prepare the number that it returns");
            }
            tracked.prepared = false;
            tracked.exact = tracked.backlog.isExact(snapshot);
            try {
                packetRecorder.record(commands, tracked, snapshot, frame, tracked.exact || lookahead.isFirstFrame());
                tracked.prepared = true;
            } finally {
                if (!tracked.prepared) {
                    tracked.forget(frames);
                }
            }
            statistics.prepareNanos += System.nanoTime() - start;
        }
    }

    /**
     * Records the draws of a UI that this frame has prepared, inside the pass that the target describes. The UI's
     * screen fills {@code width} by {@code height} pixels from the framebuffer's origin; if either is 0, nothing is
     * recorded. The command buffer may be a secondary one. This does not read the UI.
     *
     * <p>It changes the bound graphics pipeline, descriptor sets, push constants, index buffer, viewport and scissor.
     */
    public void draw(VkCommandBuffer commands, Ui ui, RenderTarget target, int width, int height) {
        draw(commands, ui, target, 0, 0, width, height);
    }

    /**
     * Draws a UI into a part of the framebuffer, whose top-left corner is so many pixels from the framebuffer's, and
     * touches nothing outside that.
     */
    public void draw(VkCommandBuffer commands, Ui ui, RenderTarget target, int left, int top, int width, int height) {
        long start = System.nanoTime();
        try (var held = enter()) {
            Frame frame = recordingFrame(commands, "draw");
            Objects.requireNonNull(target, "target");
            limits.requireViewportFits(left, top, width, height);
            TrackedUi tracked = uis.find(ui);
            if (tracked == null || !tracked.prepared) {
                throw new IllegalStateException("Call prepare for this Ui, in this frame, before draw");
            }
            ResidentUi resident = tracked.resident;
            if (resident != null && !resident.batches.isBlank()) {
                int unfinishedBefore = statistics.unfinishedDraws;
                boolean waits = lookahead.beginDraw(target) || tracked.exact;
                statistics.draws +=
                        batchRecorder.recordScreen(commands, resident, target, frame, waits, left, top, width, height);
                if (!tracked.exact) {
                    lookahead.follow(target, resident.batches);
                }
                if (statistics.unfinishedDraws > unfinishedBefore || resident.hasUnfinishedMasks) {
                    // So that a host which sleeps unless the UI needs a frame comes back for the finished picture.
                    ui.post(() -> {});
                }
            }
            statistics.drawNanos += System.nanoTime() - start;
        }
    }

    /**
     * Says that nothing recorded since {@link #beginFrame} will be submitted. The next {@code prepare} of each UI sends
     * that frame's changes again, and the frame's number may be used again.
     */
    public void discardFrame() {
        try (var held = enter()) {
            frames.discard();
            receipts.discardFrame();
            uis.rollBack();
        }
    }

    /** Shows a host's image, which must outlive the renderer or its use in frames, wherever an external texture is drawn. */
    public void bind(Texture texture, HostImage image) {
        bind(texture, image, HostImages.NO_CALLBACK);
    }

    /**
     * Shows a host's image wherever an {@linkplain Texture#external external texture} is drawn from now on, in any UI and
     * in place of the last one. Nothing is rebuilt or uploaded, so this may be done in every frame.
     *
     * @param onRelease runs once, when this binding has been replaced or undone and the frames that may have used it have
     *     completed: at the end of a {@link #beginFrame}, or of {@link #close}. The host may then destroy the view
     */
    public void bind(Texture texture, HostImage image, Runnable onRelease) {
        Objects.requireNonNull(image, "image");
        Objects.requireNonNull(onRelease, "onRelease");
        try (var held = enter()) {
            hostImages.bind(texture, image, onRelease);
        }
    }

    /** Leaves an external texture clear from now on, and releases its image as {@code bind} describes. */
    public void unbind(Texture texture) {
        try (var held = enter()) {
            hostImages.unbind(texture);
        }
    }

    /**
     * Compiles a material's shaders now, as during loading, so that its graphics are never drawn without them. Its
     * pipelines follow in the background, and a frame that needs one sooner waits for it.
     *
     * @throws ShaderException if they do not compile
     */
    public void compile(Material material) {
        try (var held = enter()) {
            lookahead.announce(material);
        }
    }

    /**
     * Creates pipelines now, as during loading, so that no frame has to. They cover the default material, the materials on
     * show in the UI and those given, with the depth tests on show. These few general pipelines take the place of those
     * that are specialized to each batch, for any UI on this target.
     *
     * <p>It reads the UI as its last update left it, and the UI's next frame uploads all of it.
     *
     * @throws ShaderException if a material does not compile
     */
    public void warmUp(Ui ui, RenderTarget target, Material... materials) {
        try (var held = enter()) {
            try (FramePacket keyframe = ui.capture(FramePacket.NONE, config.textureSlots())) {
                new WarmUp(target, programs, maskPass).cover(keyframe, List.of(materials));
            }
        }
    }

    /**
     * Frees what the device holds for a UI, once the frames so far have completed. This happens by itself when the UI
     * is closed or garbage collected. Its next snapshot uploads it afresh.
     */
    public void release(Ui ui) {
        try (var held = enter()) {
            TrackedUi tracked = uis.find(ui);
            if (tracked != null) {
                tracked.forget(frames);
            }
        }
    }

    /**
     * Frees the pipelines of a target, and of any other with its render pass, once the frames so far have completed. Call
     * it <em>before</em> destroying a render pass. The renderer's thread may be making a pipeline for the pass, which this waits
     * for, and the driver may give the same handle to a different one.
     */
    public void release(RenderTarget target) {
        try (var held = enter()) {
            lookahead.release(target);
            programs.release(target);
        }
    }

    /** Returns the figures of the current frame. */
    public RenderStatistics statistics() {
        return statistics;
    }

    /**
     * Frees everything at once, so every submitted frame must have completed, or the device must be lost. It is safe after
     * any exception, and returns once the renderer's thread has ended. Closing again does nothing.
     */
    @Override
    public void close() {
        if (!closed) {
            try (var held = enter()) {
                closed = true;
                worker.close();
                uis.forgetAll();
                cleanup.close();
                hostImages.unbindAll();
            }
            hostImages.tellHost();
        }
    }

    boolean isWorkerIdle() {
        return worker.isIdle();
    }

    int compiledMaterials() {
        return programs.size();
    }

    private Frame frameToPrepare(VkCommandBuffer commands) {
        Frame frame = recordingFrame(commands, "prepare");
        if (receipts.beginPrepare(commands)) {
            recoverFromDroppedFrame();
        }
        return frame;
    }

    private void recoverFromDroppedFrame() {
        frames.dropTimes();
        uis.forgetCopies();
    }

    private Frame recordingFrame(VkCommandBuffer commands, String operation) {
        if (commands.getDevice().address() != config.device().address()) {
            throw new IllegalArgumentException("The command buffer belongs to another device than the renderer's");
        }
        return frames.recording(operation);
    }

    /** Refuses any other call until the result is closed. */
    private Cleanup.Resource enter() {
        if (!busy.compareAndSet(false, true)) {
            throw new IllegalStateException(
                    "The renderer is in use by another thread, or by the call that is running the shader error handler");
        }
        if (closed) {
            leave.close();
            requireOpen();
        }
        return leave;
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The renderer is closed");
        }
    }
}
