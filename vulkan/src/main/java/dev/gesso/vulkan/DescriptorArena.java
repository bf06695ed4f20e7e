package dev.gesso.vulkan;

import static dev.gesso.vulkan.error.VulkanException.check;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.Handles;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDevice;

/**
 * One frame's descriptor sets. Since none outlives its frame, no set can name a texture that has gone, and none is
 * written while the GPU reads it. Sets are counted because Vulkan 1.0 does not say when a pool is full.
 */
final class DescriptorArena {
    private static final int SETS_PER_POOL = 64;

    private final VkDevice device;
    private final LongBuffer layout = BufferUtils.createLongBuffer(1);
    private final VkDescriptorSetAllocateInfo request =
            VkDescriptorSetAllocateInfo.create().sType$Default();
    private long[] pools = {};
    private int allocated;

    DescriptorArena(VkDevice device, Cleanup cleanup) {
        this.device = device;
        request.pSetLayouts(layout);
        cleanup.defer(() -> Arrays.stream(pools).forEach(pool -> vkDestroyDescriptorPool(device, pool, null)));
    }

    void allocate(long setLayout, LongBuffer set) {
        layout.put(0, setLayout);
        int pool = allocated / SETS_PER_POOL;
        if (pool == pools.length) {
            long created = createPool();
            pools = Arrays.copyOf(pools, pool + 1);
            pools[pool] = created;
        }
        check(vkAllocateDescriptorSets(device, request.descriptorPool(pools[pool]), set), "vkAllocateDescriptorSets");
        allocated++;
    }

    /** Frees every set, once the GPU has done with them. */
    void recycle() {
        for (int pool = 0; pool * SETS_PER_POOL < allocated; pool++) {
            check(vkResetDescriptorPool(device, pools[pool], 0), "vkResetDescriptorPool");
        }
        allocated = 0;
    }

    private long createPool() {
        return Handles.create("vkCreateDescriptorPool", (stack, handle) -> {
            VkDescriptorPoolSize.Buffer sizes = VkDescriptorPoolSize.calloc(2, stack);
            sizes.get(0).set(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, SETS_PER_POOL * BufferScatter.BINDINGS.size());
            sizes.get(1).set(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, SETS_PER_POOL * ShaderInterface.ALL_IMAGES);
            VkDescriptorPoolCreateInfo info = VkDescriptorPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .maxSets(SETS_PER_POOL)
                    .pPoolSizes(sizes);
            return vkCreateDescriptorPool(device, info, null, handle);
        });
    }
}
