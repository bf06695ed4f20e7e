package dev.gesso.vulkan;

import static dev.gesso.frame.DrawFormat.FEATURE_ATLAS;
import static dev.gesso.frame.DrawFormat.FEATURE_BOXES;
import static dev.gesso.frame.DrawFormat.FEATURE_CLIPS;
import static dev.gesso.frame.DrawFormat.FEATURE_CUTS;
import static dev.gesso.frame.DrawFormat.FEATURE_FILLS;
import static dev.gesso.frame.DrawFormat.FEATURE_GRADIENTS;
import static dev.gesso.frame.DrawFormat.FEATURE_NESTED_CLIPS;
import static dev.gesso.frame.DrawFormat.FEATURE_TEXT;
import static dev.gesso.frame.DrawFormat.FEATURE_TILES;
import static dev.gesso.frame.DrawFormat.FEATURE_UNDERLAYS;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.gesso.background.internal.Worker;
import dev.gesso.frame.DepthTest;
import dev.gesso.material.BlendMode;
import dev.gesso.vulkan.Batches.Batch;
import dev.gesso.vulkan.internal.Cleanup;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A pair of shader modules and their pipelines, each of which is made ahead or when a draw first asks for it. */
final class Program implements Cleanup.Resource {
    /** @param broken whether to draw in magenta, in place of a material that did not compile */
    record Modules(String name, long vertex, long fragment, boolean broken) {}

    /** How much a draw needs a pipeline that does not exist yet. */
    enum Need {
        /** It takes one that is ready, or none, and has nothing made. */
        READY,
        /** Likewise, but the worker is to make the one that suits it best. */
        SOON,
        /** Likewise, but if none is ready, it waits. */
        ANY_NOW,
        /** It waits for the one that suits it best, and gives the worker nothing to do. */
        BEST_NOW
    }

    /** What a screen of sprites, shapes, text and scroll views needs. */
    private static final int USUAL_FEATURES = FEATURE_ATLAS
            | FEATURE_BOXES
            | FEATURE_TEXT
            | FEATURE_UNDERLAYS
            | FEATURE_CUTS
            | FEATURE_TILES
            | FEATURE_FILLS
            | FEATURE_GRADIENTS
            | FEATURE_CLIPS
            | FEATURE_NESTED_CLIPS;

    /** Features combine in thousands of ways, and each new pipeline costs time and the driver's memory. */
    static final int MAX_SPECIALIZED = 24;

    /** The blend modes with which the host has asked for it ahead. If there are any, no graphic is drawn without it. */
    final Set<BlendMode> announcedModes = EnumSet.noneOf(BlendMode.class);

    private final RendererConfig config;
    private final long layout;
    private final Worker worker;
    private final Modules modules;
    private final Map<RenderTarget, List<Pipeline>> byTarget = new HashMap<>();

    Program(RendererConfig config, long layout, Worker worker, Modules modules) {
        this.config = config;
        this.layout = layout;
        this.worker = worker;
        this.modules = modules;
    }

    /** Returns a pipeline that draws a batch correctly, or {@code VK_NULL_HANDLE} if there is none and it does not wait. */
    long pipeline(RenderTarget target, Batch batch, Output output, boolean convertsImages, Need need) {
        BlendMode blendMode = blendMode(batch.blendMode, output);
        DepthTest depthTest = depthTest(batch.depthTest, target, output);
        // None, one or all: a variant for each count would cost more in creation than it saved.
        int slots = batch.slotCount <= 1 ? batch.slotCount : config.textureSlots();
        int features = batch.features | (convertsImages ? Variant.FEATURE_FORMS : 0);
        List<Pipeline> pipelines = pipelinesOf(target);
        Pipeline best = null;
        Pipeline leanest = null;
        Pipeline leanestReady = null;
        int specialized = 0;
        for (int i = 0; i < pipelines.size(); i++) {
            Pipeline pipeline = pipelines.get(i);
            Variant variant = pipeline.variant;
            specialized += variant.isGeneral() ? 0 : 1;
            if (variant.writesAs(blendMode, depthTest, output) && variant.canStandInFor(slots, features)) {
                boolean ready = pipeline.handleIfReady() != VK_NULL_HANDLE;
                if (pipeline.warm || variant.hasExactly(slots, features)) {
                    if (ready) {
                        return pipeline.handleIfReady();
                    }
                    best = pipeline;
                }
                leanest = leaner(leanest, pipeline);
                leanestReady = ready ? leaner(leanestReady, pipeline) : leanestReady;
            }
        }
        long standIn = leanestReady == null ? VK_NULL_HANDLE : leanestReady.handleIfReady();
        boolean full = specialized >= MAX_SPECIALIZED;
        if (need == Need.READY || (best == null && full && leanestReady != null)) {
            return standIn;
        }
        best = best == null && full ? leanest : best;
        boolean waits = need == Need.BEST_NOW || (need == Need.ANY_NOW && leanestReady == null);
        if (best != null) {
            return waits || !best.isPending() ? finish(target, best.variant).handleIfReady() : standIn;
        }
        Variant wanted = full
                ? general(blendMode, depthTest, output)
                : new Variant(blendMode, depthTest, output, slots, features);
        if (waits) {
            return finish(target, wanted).handleIfReady();
        }
        request(target, wanted, leanestReady == null);
        return standIn;
    }

    /** Has the worker make a pipeline that can stand in for any other with this blend mode and depth test. */
    void requestGeneral(RenderTarget target, BlendMode blendMode, DepthTest wanted, Output output) {
        DepthTest depthTest = depthTest(wanted, target, output);
        BlendMode mode = blendMode(blendMode, output);
        List<Pipeline> pipelines = pipelinesOf(target);
        for (int i = 0; i < pipelines.size(); i++) {
            Variant variant = pipelines.get(i).variant;
            if (variant.isGeneral() && variant.writesAs(mode, depthTest, output)) {
                return;
            }
        }
        request(target, general(mode, depthTest, output), false);
    }

    /** Makes enough pipelines for any batch with this blend mode and depth test. */
    void warmUp(RenderTarget target, BlendMode blendMode, DepthTest wanted, Output output) {
        DepthTest depthTest = depthTest(wanted, target, output);
        Pipeline general = finish(target, general(blendMode, depthTest, output));
        if (!output.isMask()) {
            finish(target, new Variant(blendMode, depthTest, output, 0, USUAL_FEATURES)).warm = true;
        }
        general.warm = true;
        // It goes last, so that a leaner one is found first.
        pipelinesOf(target).remove(general);
        pipelinesOf(target).add(general);
    }

    /** Once this returns, the worker no longer uses the target's render pass for this program. */
    void release(RenderTarget target, FrameQueue frames) {
        for (RenderTarget known : List.copyOf(byTarget.keySet())) {
            if (target.isSamePassAs(known)) {
                List<Pipeline> released = byTarget.remove(known);
                stop(released);
                frames.retire(() -> destroy(released));
            }
        }
    }

    /** Ends the worker's part in every pipeline. */
    void stop() {
        byTarget.values().forEach(Program::stop);
    }

    /** Destroys the pipelines. The modules belong to whoever made them. */
    @Override
    public void close() {
        byTarget.values().forEach(this::destroy);
        byTarget.clear();
    }

    private static DepthTest depthTest(DepthTest wanted, RenderTarget target, Output output) {
        return target.mayHaveDepth() && !output.isMask() ? wanted : DepthTest.NONE;
    }

    private static Pipeline leaner(@Nullable Pipeline known, Pipeline other) {
        return known == null || other.variant.weight() < known.variant.weight() ? other : known;
    }

    /** The latest first, or the worker would start the next each time that one had been waited for. */
    private static void stop(List<Pipeline> pipelines) {
        for (int i = pipelines.size() - 1; i >= 0; i--) {
            pipelines.get(i).stop();
        }
    }

    private BlendMode blendMode(BlendMode wanted, Output output) {
        return output.isMask() || modules.broken() ? BlendMode.NORMAL : wanted;
    }

    private Variant general(BlendMode blendMode, DepthTest depthTest, Output output) {
        return new Variant(blendMode, depthTest, output, config.textureSlots(), Variant.ALL_FEATURES);
    }

    private List<Pipeline> pipelinesOf(RenderTarget target) {
        return byTarget.computeIfAbsent(target, unknown -> new ArrayList<>());
    }

    private @Nullable Pipeline find(RenderTarget target, Variant wanted) {
        for (Pipeline pipeline : pipelinesOf(target)) {
            if (pipeline.variant.writesAs(wanted.blendMode(), wanted.depthTest(), wanted.output())
                    && pipeline.variant.hasExactly(wanted.slots(), wanted.features())) {
                return pipeline;
            }
        }
        return null;
    }

    private void request(RenderTarget target, Variant variant, boolean urgent) {
        var creation = worker.submit(() -> Pipelines.create(config, layout, modules, target, variant));
        pipelinesOf(target).add(new Pipeline(variant, creation));
        if (urgent) {
            worker.hurry(creation);
        }
    }

    /** Returns a pipeline that is ready. One that the worker failed to make is tried again here, where an error can be thrown. */
    private Pipeline finish(RenderTarget target, Variant variant) {
        Pipeline pipeline = find(target, variant);
        if (pipeline != null) {
            pipeline.stop();
            if (pipeline.handleIfReady() != VK_NULL_HANDLE) {
                return pipeline;
            }
            pipelinesOf(target).remove(pipeline);
        }
        pipeline = new Pipeline(variant, Pipelines.create(config, layout, modules, target, variant));
        pipelinesOf(target).add(pipeline);
        return pipeline;
    }

    private void destroy(List<Pipeline> pipelines) {
        pipelines.forEach(pipeline -> pipeline.destroy(config.device()));
    }
}
