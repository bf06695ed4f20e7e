package dev.gesso.vulkan.host.internal.device;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.DeviceInfo;
import dev.gesso.vulkan.internal.Handles;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;

/** A {@code VkPipelineCache} that lasts from one run of a program to the next. */
public final class PipelineCache {
    private PipelineCache() {}

    /** Creates a cache from what a folder holds. When the cleanup runs, it is saved there if it has changed, and destroyed. */
    public static long open(VkDevice device, Path folder, Cleanup cleanup) {
        PipelineCacheFile file = new PipelineCacheFile(folder, DeviceInfo.properties(device.getPhysicalDevice()));
        byte[] saved = file.read();
        long cache = create(device, saved);
        // Not the data itself, which would stay on the heap for the whole run.
        int savedHash = Arrays.hashCode(saved);
        cleanup.defer(() -> {
            byte[] data = contents(device, cache);
            vkDestroyPipelineCache(device, cache, null);
            if (data.length > 0 && Arrays.hashCode(data) != savedHash) {
                file.write(data);
            }
        });
        return cache;
    }

    private static long create(VkDevice device, byte[] data) {
        ByteBuffer initial = MemoryUtil.memAlloc(data.length).put(0, data);
        try {
            return Handles.create("vkCreatePipelineCache", (stack, handle) -> {
                VkPipelineCacheCreateInfo info =
                        VkPipelineCacheCreateInfo.calloc(stack).sType$Default();
                int result = vkCreatePipelineCache(
                        device, info.pInitialData(data.length == 0 ? null : initial), null, handle);
                // A driver should ignore data that it dislikes, but may fail instead.
                return result == VK_SUCCESS
                        ? result
                        : vkCreatePipelineCache(device, info.pInitialData(null), null, handle);
            });
        } finally {
            MemoryUtil.memFree(initial);
        }
    }

    /** Returns no bytes if the driver fails, as it may once the device is lost. */
    private static byte[] contents(VkDevice device, long cache) {
        PointerBuffer size = BufferUtils.createPointerBuffer(1);
        if (vkGetPipelineCacheData(device, cache, size, null) != VK_SUCCESS) {
            return new byte[0];
        }
        ByteBuffer buffer = BufferUtils.createByteBuffer((int) size.get(0));
        boolean whole = vkGetPipelineCacheData(device, cache, size, buffer) == VK_SUCCESS;
        byte[] data = new byte[whole ? (int) size.get(0) : 0];
        buffer.get(data);
        return data;
    }
}
