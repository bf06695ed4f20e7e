package dev.gesso.vulkan.internal;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFeatures;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFormatProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/** Asks a physical device about itself. The garbage collector frees the answers. */
public final class DeviceInfo {
    private DeviceInfo() {}

    public static VkPhysicalDeviceProperties properties(VkPhysicalDevice device) {
        VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.create();
        vkGetPhysicalDeviceProperties(device, properties);
        return properties;
    }

    /** Use this, not {@code properties(device).limits()}: a nested struct does not keep its parent's memory alive. */
    public static VkPhysicalDeviceLimits limits(VkPhysicalDevice device) {
        ByteBuffer memory = BufferUtils.createByteBuffer(VkPhysicalDeviceProperties.SIZEOF);
        vkGetPhysicalDeviceProperties(device, new VkPhysicalDeviceProperties(memory));
        return new VkPhysicalDeviceLimits(memory.position(VkPhysicalDeviceProperties.LIMITS));
    }

    public static VkPhysicalDeviceFeatures features(VkPhysicalDevice device) {
        VkPhysicalDeviceFeatures features = VkPhysicalDeviceFeatures.create();
        vkGetPhysicalDeviceFeatures(device, features);
        return features;
    }

    /** Returns the {@code VkFormatFeatureFlags} that an image of a format can have, with either tiling. */
    public static int formatFeatures(VkPhysicalDevice device, int format) {
        VkFormatProperties properties = VkFormatProperties.create();
        vkGetPhysicalDeviceFormatProperties(device, format, properties);
        return properties.optimalTilingFeatures() | properties.linearTilingFeatures();
    }

    public static VkQueueFamilyProperties.Buffer queueFamilies(VkPhysicalDevice device) {
        try (MemoryStack stack = stackPush()) {
            var count = stack.mallocInt(1);
            vkGetPhysicalDeviceQueueFamilyProperties(device, count, null);
            VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.create(count.get(0));
            vkGetPhysicalDeviceQueueFamilyProperties(device, count, families);
            return families;
        }
    }
}
