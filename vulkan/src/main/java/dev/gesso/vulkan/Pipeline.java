package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;

import dev.gesso.background.internal.Task;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkDevice;

/** A {@code VkPipeline}, or the promise of one from the worker. */
final class Pipeline {
    final Variant variant;

    /** Whether {@code warmUp} made it, so that it serves for good every variant that has less in it. */
    boolean warm;

    private long handle;
    private @Nullable Task<Long> creation;

    Pipeline(Variant variant, long handle) {
        this.variant = variant;
        this.handle = handle;
    }

    Pipeline(Variant variant, Task<Long> creation) {
        this.variant = variant;
        this.creation = creation;
    }

    /** Returns whether the worker has yet to finish with it. */
    boolean isPending() {
        return creation != null && !creation.isDone();
    }

    /** Returns the handle, or {@code VK_NULL_HANDLE} if it is pending or has failed. */
    long handleIfReady() {
        if (!isPending()) {
            stop();
        }
        return handle;
    }

    /** Ends the worker's part in it, which means waiting if that has begun. Without a handle by then, it never gets one. */
    void stop() {
        if (creation != null) {
            Long created = creation.cancel();
            handle = created == null ? VK_NULL_HANDLE : created;
            creation = null;
        }
    }

    void destroy(VkDevice device) {
        stop();
        vkDestroyPipeline(device, handle, null);
    }
}
