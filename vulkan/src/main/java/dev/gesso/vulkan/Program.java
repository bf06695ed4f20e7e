package dev.gesso.vulkan;

import static dev.gesso.frame.DrawFormat.FEATURE_ATLAS;
import static dev.gesso.frame.DrawFormat.FEATURE_BOXES;
import static dev.gesso.frame.DrawFormat.FEATURE_CLIPS;
import static dev.gesso.frame.DrawFormat.FEATURE_CUTS;
import static dev.gesso.frame.DrawFormat.FEATURE_NESTED_CLIPS;
import static dev.gesso.frame.DrawFormat.FEATURE_TEXT;
import static dev.gesso.frame.DrawFormat.FEATURE_UNDERLAYS;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;

import dev.gesso.frame.DepthTest;
import dev.gesso.material.BlendMode;
import dev.gesso.vulkan.Batches.Batch;
import dev.gesso.vulkan.internal.Cleanup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A pair of shader modules and their pipelines, each of which is made ahead or when a draw first needs it. */
final class Program implements Cleanup.Resource {
    /** @param broken whether to draw in magenta, in place of a material that did not compile */
    record Modules(String name, long vertex, long fragment, boolean broken) {}

    /** @param warm whether it was made ahead, and so stands in for every variant that has less in it */
    private record Pipeline(Variant variant, long handle, boolean warm) {}

    /** What a screen of sprites, shapes, text and scroll views needs. */
    private static final int USUAL_FEATURES = FEATURE_ATLAS
            | FEATURE_BOXES
            | FEATURE_TEXT
            | FEATURE_UNDERLAYS
            | FEATURE_CUTS
            | FEATURE_CLIPS
            | FEATURE_NESTED_CLIPS;

    /** Features combine in thousands of ways, and each new pipeline costs a hitch and the driver's memory. */
    static final int MAX_SPECIALIZED = 24;

    private final RendererConfig config;
    private final long layout;
    private final Modules modules;
    private final Map<RenderTarget, List<Pipeline>> byTarget = new HashMap<>();

    Program(RendererConfig config, long layout, Modules modules) {
        this.config = config;
        this.layout = layout;
        this.modules = modules;
    }

    long pipeline(RenderTarget target, Batch batch, Output output, boolean convertsImages) {
        BlendMode blendMode = output.isMask() || modules.broken() ? BlendMode.NORMAL : batch.blendMode;
        DepthTest depthTest = depthTest(batch.depthTest, target, output);
        // None, one or all: a variant for each count would cost more in creation than it saved.
        int slots = batch.slotCount <= 1 ? batch.slotCount : config.textureSlots();
        int features = batch.features | (convertsImages ? Variant.FEATURE_FORMS : 0);
        List<Pipeline> pipelines = pipelinesOf(target);
        Pipeline leanest = null;
        for (int i = 0; i < pipelines.size(); i++) {
            Pipeline pipeline = pipelines.get(i);
            Variant variant = pipeline.variant();
            if (variant.writesAs(blendMode, depthTest, output) && variant.canStandInFor(slots, features)) {
                if (pipeline.warm() || variant.hasExactly(slots, features)) {
                    return pipeline.handle();
                }
                if (leanest == null || variant.weight() < leanest.variant().weight()) {
                    leanest = pipeline;
                }
            }
        }
        if (pipelines.size() < MAX_SPECIALIZED) {
            return create(target, new Variant(blendMode, depthTest, output, slots, features), false);
        }
        return leanest != null ? leanest.handle() : create(target, general(blendMode, depthTest, output), false);
    }

    /**
     * Makes enough pipelines for any batch with this blend mode and depth test. The lean one comes first, so
     * that it is found first.
     */
    void warmUp(RenderTarget target, BlendMode blendMode, DepthTest wanted, Output output) {
        DepthTest depthTest = depthTest(wanted, target, output);
        if (!output.isMask()) {
            warmUp(target, new Variant(blendMode, depthTest, output, 0, USUAL_FEATURES));
        }
        warmUp(target, general(blendMode, depthTest, output));
    }

    void release(RenderTarget target, FrameQueue frames) {
        for (RenderTarget known : List.copyOf(byTarget.keySet())) {
            if (target.isSamePassAs(known)) {
                List<Pipeline> released = byTarget.remove(known);
                frames.retire(() -> destroy(released));
            }
        }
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

    private Variant general(BlendMode blendMode, DepthTest depthTest, Output output) {
        return new Variant(blendMode, depthTest, output, config.textureSlots(), Variant.ALL_FEATURES);
    }

    private void warmUp(RenderTarget target, Variant variant) {
        if (pipelinesOf(target).stream()
                .noneMatch(known -> known.warm() && known.variant().equals(variant))) {
            create(target, variant, true);
        }
    }

    private List<Pipeline> pipelinesOf(RenderTarget target) {
        return byTarget.computeIfAbsent(target, unknown -> new ArrayList<>());
    }

    private long create(RenderTarget target, Variant variant, boolean warm) {
        long handle = Pipelines.create(config, layout, modules, target, variant);
        pipelinesOf(target).add(new Pipeline(variant, handle, warm));
        return handle;
    }

    private void destroy(List<Pipeline> pipelines) {
        pipelines.forEach(pipeline -> vkDestroyPipeline(config.device(), pipeline.handle(), null));
    }
}
