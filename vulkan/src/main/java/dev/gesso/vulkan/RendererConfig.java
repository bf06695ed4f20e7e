package dev.gesso.vulkan;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_GRAPHICS_BIT;

import dev.gesso.frame.DrawFormat;
import dev.gesso.lwjgl.internal.Lwjgl;
import dev.gesso.vulkan.error.ShaderException;
import dev.gesso.vulkan.internal.DeviceInfo;
import java.util.Objects;
import java.util.function.Consumer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * What a {@link UiRenderer} borrows from its host. All of it must outlive the renderer.
 *
 * @param queueFamily the family of the graphics queue that the host submits the UI's commands to
 * @param allocator the host's {@code VmaAllocator}, or 0 for the renderer to make its own
 * @param pipelineCache the host's {@code VkPipelineCache}, or {@code VK_NULL_HANDLE}
 * @param textureSlots the most textures that one draw samples outside the atlas
 * @param shaderErrorHandler who hears of a material that does not compile
 */
public record RendererConfig(
        VkDevice device,
        int queueFamily,
        long allocator,
        long pipelineCache,
        int textureSlots,
        Consumer<ShaderException> shaderErrorHandler) {
    /** Checks the values. {@link #of} is the usual way to a configuration. */
    public RendererConfig {
        Lwjgl.VERSIONS.require();
        Objects.requireNonNull(shaderErrorHandler, "shaderErrorHandler");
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
        Lwjgl.VERSIONS.require();
        // A CPU driver pays for every sampler branch at every pixel, so more draws cost it less than more slots.
        boolean cpu = DeviceInfo.properties(device.getPhysicalDevice()).deviceType() == VK_PHYSICAL_DEVICE_TYPE_CPU;
        return new RendererConfig(
                device, queueFamily, NULL, VK_NULL_HANDLE, cpu ? 1 : DrawFormat.MAX_TEXTURE_SLOTS, RendererConfig::log);
    }

    /** Takes all memory from the host's {@code VmaAllocator}, which was made with LWJGL's VMA. */
    public RendererConfig withAllocator(long vmaAllocator) {
        return new RendererConfig(device, queueFamily, vmaAllocator, pipelineCache, textureSlots, shaderErrorHandler);
    }

    /**
     * Creates pipelines through the host's {@code VkPipelineCache}. The renderer's own thread uses it too, so unless every UI is
     * exact, it must not be externally synchronized, nor be merged into while the renderer is open.
     */
    public RendererConfig withPipelineCache(long cache) {
        return new RendererConfig(device, queueFamily, allocator, cache, textureSlots, shaderErrorHandler);
    }

    /** Sets the most textures that one draw samples outside the atlas. The default is 8 on a GPU and 1 on a CPU driver. */
    public RendererConfig withTextureSlots(int slots) {
        return new RendererConfig(device, queueFamily, allocator, pipelineCache, slots, shaderErrorHandler);
    }

    /**
     * Sets who hears, once and during {@code prepare}, of a material that does not compile. Its graphics are drawn in
     * magenta. By default the error goes to the {@link System.Logger} named {@code dev.gesso}.
     */
    public RendererConfig withShaderErrorHandler(Consumer<ShaderException> handler) {
        return new RendererConfig(device, queueFamily, allocator, pipelineCache, textureSlots, handler);
    }

    private static void log(ShaderException error) {
        System.getLogger("dev.gesso")
                .log(
                        System.Logger.Level.ERROR,
                        "A material does not compile, and is drawn in magenta:\n" + error.getMessage());
    }
}
