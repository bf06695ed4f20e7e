package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.VK_QUEUE_COMPUTE_BIT;

import dev.gesso.frame.ImageInfo;
import dev.gesso.vulkan.internal.DeviceInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/** The limits that a UI can run into, and what the queue that draws it can do. */
record DeviceLimits(
        long maxBufferBytes,
        int maxTextureSize,
        int maxViewportSize,
        boolean computes,
        int timestampBits,
        float nanosPerTick) {
    static DeviceLimits of(RendererConfig config) {
        VkPhysicalDevice device = config.device().getPhysicalDevice();
        VkPhysicalDeviceLimits limits = DeviceInfo.limits(device);
        VkQueueFamilyProperties family = DeviceInfo.queueFamilies(device).get(config.queueFamily());
        return new DeviceLimits(
                Integer.toUnsignedLong(limits.maxStorageBufferRange()),
                limits.maxImageDimension2D(),
                Math.min(limits.maxViewportDimensions(0), limits.maxViewportDimensions(1)),
                (family.queueFlags() & VK_QUEUE_COMPUTE_BIT) != 0,
                family.timestampValidBits(),
                limits.timestampPeriod());
    }

    void requireBufferFits(int bytes) {
        if (bytes > maxBufferBytes) {
            throw new IllegalStateException(
                    "The UI's draw buffer takes %d bytes, but the device's maxStorageBufferRange is %d"
                            .formatted(bytes, maxBufferBytes));
        }
    }

    /** Vulkan's {@code viewportBoundsRange} reaches at least twice the largest size either way, less one. */
    void requireViewportFits(int left, int top, int width, int height) {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("Cannot draw at a size of " + width + "x" + height);
        }
        if (Math.max(width, height) > maxViewportSize
                || Math.max(left, top) >= maxViewportSize
                || Math.min(left, top) < -2L * maxViewportSize) {
            throw new IllegalArgumentException("Cannot draw %dx%d at (%d, %d): the device's maxViewportDimensions is %d"
                    .formatted(width, height, left, top, maxViewportSize));
        }
    }

    boolean fits(ImageInfo image) {
        return Math.max(image.width(), image.height()) <= maxTextureSize;
    }

    IllegalStateException refuse(ImageInfo image) {
        return new IllegalStateException("The UI shows a texture of %dx%d, but the device's maxImageDimension2D is %d"
                .formatted(image.width(), image.height(), maxTextureSize));
    }
}
