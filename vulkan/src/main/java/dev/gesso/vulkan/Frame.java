package dev.gesso.vulkan;

import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;

/** What one of the host's frames holds until the GPU has run it. */
final class Frame implements Cleanup.Resource {
    /** Objects that no later frame uses. */
    final Cleanup retired = new Cleanup();

    final Staging staging;
    final DescriptorArena descriptors;
    final GpuTimer timer;

    /** The host's frame whose completion frees this one. */
    long awaits;

    boolean discarded;

    Frame(Allocator allocator, DeviceLimits limits, long setLayout) {
        staging = new Staging(allocator, retired);
        descriptors = new DescriptorArena(allocator.device(), setLayout);
        timer = new GpuTimer(allocator.device(), limits);
    }

    void recycle() {
        retired.close();
        staging.recycle();
        descriptors.recycle();
        timer.recycle();
        discarded = false;
    }

    @Override
    public void close() {
        timer.close();
        descriptors.close();
        staging.close();
        retired.close();
    }
}
