package dev.gesso.vulkan.error;

import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.VK10.*;

/** A Vulkan or VMA call failed. {@link #result()} tells a lost device from a lack of memory. */
public final class VulkanException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int result;

    /** Describes a failure, with the {@code VkResult} that says what kind it is. */
    public VulkanException(String problem, int result) {
        super(problem + " (" + nameOf(result) + ")");
        this.result = result;
    }

    /** Throws if the {@code VkResult} of the named call is an error. Status codes, which are not negative, pass. */
    public static void check(int result, String call) {
        if (result < VK_SUCCESS) {
            throw new VulkanException(call + " failed", result);
        }
    }

    /** Returns the {@code VkResult}, such as {@code VK_ERROR_DEVICE_LOST}. */
    public int result() {
        return result;
    }

    private static String nameOf(int result) {
        return switch (result) {
            case VK_ERROR_OUT_OF_HOST_MEMORY -> "VK_ERROR_OUT_OF_HOST_MEMORY";
            case VK_ERROR_OUT_OF_DEVICE_MEMORY -> "VK_ERROR_OUT_OF_DEVICE_MEMORY";
            case VK_ERROR_INITIALIZATION_FAILED -> "VK_ERROR_INITIALIZATION_FAILED";
            case VK_ERROR_DEVICE_LOST -> "VK_ERROR_DEVICE_LOST";
            case VK_ERROR_MEMORY_MAP_FAILED -> "VK_ERROR_MEMORY_MAP_FAILED";
            case VK_ERROR_LAYER_NOT_PRESENT -> "VK_ERROR_LAYER_NOT_PRESENT";
            case VK_ERROR_EXTENSION_NOT_PRESENT -> "VK_ERROR_EXTENSION_NOT_PRESENT";
            case VK_ERROR_FEATURE_NOT_PRESENT -> "VK_ERROR_FEATURE_NOT_PRESENT";
            case VK_ERROR_INCOMPATIBLE_DRIVER -> "VK_ERROR_INCOMPATIBLE_DRIVER";
            case VK_ERROR_TOO_MANY_OBJECTS -> "VK_ERROR_TOO_MANY_OBJECTS";
            case VK_ERROR_FORMAT_NOT_SUPPORTED -> "VK_ERROR_FORMAT_NOT_SUPPORTED";
            case VK_ERROR_SURFACE_LOST_KHR -> "VK_ERROR_SURFACE_LOST_KHR";
            default -> "VkResult " + result;
        };
    }
}
