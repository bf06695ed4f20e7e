package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;

import dev.gesso.material.BlendMode;
import dev.gesso.vulkan.Batches.Batch;
import dev.gesso.vulkan.internal.Cleanup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A pair of shader modules and their pipelines, each of which is made when a draw first needs it. */
final class Program implements Cleanup.Resource {
    /** @param broken whether to draw in magenta, in place of a material that did not compile */
    record Modules(long vertex, long fragment, boolean broken) {}

    private record Pipeline(Variant variant, long handle) {}

    private final RendererConfig config;
    private final long layout;
    private final Modules modules;
    private final Map<RenderTarget, List<Pipeline>> byTarget = new HashMap<>();

    Program(RendererConfig config, long layout, Modules modules) {
        this.config = config;
        this.layout = layout;
        this.modules = modules;
    }

    long pipeline(RenderTarget target, Batch batch, Output output) {
        BlendMode blendMode = output.isMask() || modules.broken() ? BlendMode.NORMAL : batch.blendMode;
        // None, one or all: a variant for each count would cost more in creation than it saved.
        int slots = batch.slotCount <= 1 ? batch.slotCount : config.textureSlots();
        List<Pipeline> pipelines = byTarget.computeIfAbsent(target, unknown -> new ArrayList<>());
        for (int i = 0; i < pipelines.size(); i++) {
            if (pipelines.get(i).variant().is(blendMode, slots, batch.features, output)) {
                return pipelines.get(i).handle();
            }
        }
        Variant variant = new Variant(blendMode, slots, batch.features, output);
        long handle = Pipelines.create(config, layout, modules, target, variant);
        pipelines.add(new Pipeline(variant, handle));
        return handle;
    }

    void release(RenderTarget target, FrameQueue frames) {
        List<Pipeline> released = byTarget.remove(target);
        if (released != null) {
            frames.retire(() -> destroy(released));
        }
    }

    /** Destroys the pipelines. The modules belong to whoever made them. */
    @Override
    public void close() {
        byTarget.values().forEach(this::destroy);
        byTarget.clear();
    }

    private void destroy(List<Pipeline> pipelines) {
        pipelines.forEach(pipeline -> vkDestroyPipeline(config.device(), pipeline.handle(), null));
    }
}
