package dev.gesso.vulkan;

import static dev.gesso.vulkan.error.VulkanException.check;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.Handles;
import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/** Adds up the GPU time of one frame's spans of commands, leaving out the host's work between them. */
final class GpuTimer {
    private static final int MAX_TIMESTAMPS = 128;

    private final VkDevice device;
    private final DeviceLimits limits;
    private final long pool;
    private final LongBuffer ticks = BufferUtils.createLongBuffer(MAX_TIMESTAMPS);
    private boolean armed;
    private int marks;

    GpuTimer(VkDevice device, DeviceLimits limits, Cleanup cleanup) {
        this.device = device;
        this.limits = limits;
        this.pool = limits.timestampBits() == 0 ? VK_NULL_HANDLE : createPool(device);
        cleanup.defer(() -> vkDestroyQueryPool(device, pool, null));
    }

    /** Resets the queries if this frame has not yet, which Vulkan allows only outside a pass. */
    void arm(VkCommandBuffer commands) {
        if (!armed && pool != VK_NULL_HANDLE) {
            vkCmdResetQueryPool(commands, pool, 0, MAX_TIMESTAMPS);
            armed = true;
        }
    }

    /** Starts a span, or ends the one that is open. */
    void mark(VkCommandBuffer commands) {
        if (armed && marks++ < MAX_TIMESTAMPS) {
            vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, pool, marks - 1);
        }
    }

    /** Returns the sum of the spans of a frame that has completed. Never waits. */
    long elapsedNanos() {
        if (!armed || marks % 2 != 0 || marks > MAX_TIMESTAMPS) {
            return RenderStatistics.NOT_MEASURED;
        }
        if (marks == 0) {
            return 0;
        }
        int result = vkGetQueryPoolResults(device, pool, 0, marks, ticks, Long.BYTES, VK_QUERY_RESULT_64_BIT);
        check(result, "vkGetQueryPoolResults");
        if (result == VK_NOT_READY) {
            return RenderStatistics.NOT_MEASURED;
        }
        long validBits = -1L >>> (Long.SIZE - limits.timestampBits());
        long total = 0;
        for (int start = 0; start < marks; start += 2) {
            total += (ticks.get(start + 1) - ticks.get(start)) & validBits;
        }
        return Math.round(total * (double) limits.nanosPerTick());
    }

    void recycle() {
        armed = false;
        marks = 0;
    }

    private static long createPool(VkDevice device) {
        return Handles.create("vkCreateQueryPool", (stack, handle) -> {
            VkQueryPoolCreateInfo info = VkQueryPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .queryType(VK_QUERY_TYPE_TIMESTAMP)
                    .queryCount(MAX_TIMESTAMPS);
            return vkCreateQueryPool(device, info, null, handle);
        });
    }
}
