package dev.gesso.vulkan;

import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import org.jspecify.annotations.Nullable;

/** All that the device holds for one UI. */
final class ResidentUi implements Cleanup.Resource {
    final DrawBuffer buffer;
    final ImageTable images;
    final Batches batches = new Batches();
    final Batches masks = new Batches();

    /** Whether some mask's tile was drawn without its shaders. */
    boolean hasUnfinishedMasks;

    ResidentUi(Allocator allocator, @Nullable BufferScatter scatter, Samplers samplers, DeviceLimits limits) {
        buffer = new DrawBuffer(allocator, scatter);
        images = new ImageTable(allocator, samplers, limits);
    }

    @Override
    public void close() {
        images.close();
        buffer.close();
    }
}
