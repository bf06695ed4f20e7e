package dev.gesso.vulkan;

import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** What one of the host's frames holds until the GPU has run it. */
final class Frame implements Cleanup.Resource {
    private record Replacement(Cleanup.@Nullable Resource old, Cleanup.@Nullable Resource made, Runnable undo) {}

    /** Objects that no later frame uses. */
    final Cleanup retired = new Cleanup();

    final Staging staging;
    final DescriptorArena descriptors;
    final GpuTimer timer;

    /** The host's frame whose completion frees this one. */
    long awaits;

    boolean discarded;

    private final Cleanup parts = new Cleanup();
    private final Deque<Replacement> latestFirst = new ArrayDeque<>();

    Frame(Allocator allocator, DeviceLimits limits) {
        staging = parts.own(new Staging(allocator, retired));
        descriptors = new DescriptorArena(allocator.device(), parts);
        timer = new GpuTimer(allocator.device(), limits, parts);
    }

    /**
     * Notes that this frame has put one object in another's place. The old one goes when the frame completes. If the frame
     * is discarded, the new one goes instead, and {@code undo} puts the old one back.
     */
    void replaced(Cleanup.@Nullable Resource old, Cleanup.@Nullable Resource made, Runnable undo) {
        latestFirst.push(new Replacement(old, made, undo));
    }

    void discard() {
        discarded = true;
        while (!latestFirst.isEmpty()) {
            Replacement replacement = latestFirst.pop();
            replacement.undo().run();
            if (replacement.made() != null) {
                retired.defer(replacement.made());
            }
        }
    }

    void recycle() {
        destroyRetired();
        staging.recycle();
        descriptors.recycle();
        timer.recycle();
        discarded = false;
    }

    @Override
    public void close() {
        parts.close();
        destroyRetired();
    }

    private void destroyRetired() {
        while (!latestFirst.isEmpty()) {
            Cleanup.Resource old = latestFirst.pop().old();
            if (old != null) {
                old.close();
            }
        }
        retired.close();
    }
}
