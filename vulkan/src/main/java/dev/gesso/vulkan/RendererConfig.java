package dev.gesso.vulkan;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_GRAPHICS_BIT;

import dev.gesso.frame.DrawFormat;
import dev.gesso.vulkan.internal.DeviceInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * What a {@link UiRenderer} borrows from its host. All of it must outlive the renderer.
 *
 * @param queueFamily the family of the graphics queue that the host submits the UI's commands to
 * @param allocator the host's {@code VmaAllocator}, or 0 for the renderer to make its own
 * @param pipelineCache the host's {@code VkPipelineCache}, or {@code VK_NULL_HANDLE}
 * @param textureSlots the most textures that one draw samples
 */
public record RendererConfig(VkDevice device, int queueFamily, long allocator, long pipelineCache, int textureSlots) {
    /** Checks the values. {@link #of} is the usual way to a configuration. */
    public RendererConfig {
        VkQueueFamilyProperties.Buffer families = DeviceInfo.queueFamilies(device.getPhysicalDevice());
        if (queueFamily < 0
                || queueFamily >= families.limit()
                || (families.get(queueFamily).queueFlags() & VK_QUEUE_GRAPHICS_BIT) == 0) {
            throw new IllegalArgumentException("The device has no graphics queue family " + queueFamily);
        }
        if (textureSlots < 1 || textureSlots > DrawFormat.MAX_TEXTURE_SLOTS) {
            throw new IllegalArgumentException(
                    "textureSlots must be from 1 to " + DrawFormat.MAX_TEXTURE_SLOTS + ", not " + textureSlots);
        }
    }

    /** Returns the defaults for a device: an allocator of the renderer's own, and no pipeline cache. */
    public static RendererConfig of(VkDevice device, int queueFamily) {
        // A CPU driver pays for every sampler branch at every pixel, so more draws cost it less than more slots.
        boolean cpu = DeviceInfo.properties(device.getPhysicalDevice()).deviceType() == VK_PHYSICAL_DEVICE_TYPE_CPU;
        return new RendererConfig(device, queueFamily, NULL, VK_NULL_HANDLE, cpu ? 1 : DrawFormat.MAX_TEXTURE_SLOTS);
    }

    /** Takes all memory from the host's {@code VmaAllocator}, which was made with LWJGL's VMA. */
    public RendererConfig withAllocator(long vmaAllocator) {
        return new RendererConfig(device, queueFamily, vmaAllocator, pipelineCache, textureSlots);
    }

    /** Creates pipelines through the host's {@code VkPipelineCache}. */
    public RendererConfig withPipelineCache(long cache) {
        return new RendererConfig(device, queueFamily, allocator, cache, textureSlots);
    }

    /** Sets the most textures that one draw samples. The default is 8 on a GPU and 1 on a CPU driver. */
    public RendererConfig withTextureSlots(int slots) {
        return new RendererConfig(device, queueFamily, allocator, pipelineCache, slots);
    }
}
