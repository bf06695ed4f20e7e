package dev.gesso.vulkan;

import dev.gesso.frame.ImageInfo;
import dev.gesso.vulkan.internal.DeviceInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/** The limits that a UI can run into, and the clock of the queue that draws it. */
record DeviceLimits(long maxBufferBytes, int maxTextureSize, int timestampBits, float nanosPerTick) {
    static DeviceLimits of(RendererConfig config) {
        VkPhysicalDevice device = config.device().getPhysicalDevice();
        VkPhysicalDeviceLimits limits = DeviceInfo.properties(device).limits();
        return new DeviceLimits(
                Integer.toUnsignedLong(limits.maxStorageBufferRange()),
                limits.maxImageDimension2D(),
                DeviceInfo.queueFamilies(device).get(config.queueFamily()).timestampValidBits(),
                limits.timestampPeriod());
    }

    void requireBufferFits(int bytes) {
        if (bytes > maxBufferBytes) {
            throw new IllegalStateException(
                    "The UI's draw buffer takes %d bytes, but the device's maxStorageBufferRange is %d"
                            .formatted(bytes, maxBufferBytes));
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
