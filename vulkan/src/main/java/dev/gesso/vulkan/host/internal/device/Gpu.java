package dev.gesso.vulkan.host.internal.device;

import static dev.gesso.vulkan.error.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.RendererConfig;
import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.DeviceInfo;
import dev.gesso.vulkan.internal.Enumerations;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/** A host's device, with the one queue that draws and presents. */
public record Gpu(String name, VkDevice device, int queueFamily, VkQueue queue, Allocator allocator) {
    private record Candidate(VkPhysicalDevice device, int queueFamily, List<String> extensions) {}

    /** Opens the most capable device for drawing to images, with the validation layer if there is a listener for its messages. */
    public static Gpu openOffscreen(@Nullable Consumer<String> validation, Cleanup cleanup) {
        VkInstance instance = Instances.create(VK_API_VERSION_1_0, List.of(), validation, cleanup);
        return open(instance, VK_NULL_HANDLE, NULL, List.of(), cleanup);
    }

    /**
     * Opens the most capable device that has some extensions.
     *
     * @param surface the surface that it must present to, or {@code VK_NULL_HANDLE}
     * @param features a {@code pNext} chain of features to enable, or {@code NULL}
     */
    public static Gpu open(VkInstance instance, long surface, long features, List<String> extensions, Cleanup cleanup) {
        PointerBuffer handles = Enumerations.list(
                "vkEnumeratePhysicalDevices",
                BufferUtils::createPointerBuffer,
                (count, items) -> vkEnumeratePhysicalDevices(instance, count, items));
        Candidate best = IntStream.range(0, handles.limit())
                .mapToObj(i -> new VkPhysicalDevice(handles.get(i), instance))
                .flatMap(device -> consider(device, surface, extensions).stream())
                .min(Comparator.comparingInt(candidate ->
                        rank(DeviceInfo.properties(candidate.device()).deviceType())))
                .orElseThrow(() -> new VulkanException(Instances.NO_DRIVER, VK_ERROR_INCOMPATIBLE_DRIVER));
        return open(best, features, cleanup);
    }

    /** Returns a device type's place in the order of preference. */
    static int rank(int deviceType) {
        return switch (deviceType) {
            case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> 0;
            case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> 1;
            case VK_PHYSICAL_DEVICE_TYPE_CPU -> 3;
            default -> 2;
        };
    }

    /** Returns the configuration of a renderer that borrows this device and its allocator. */
    public RendererConfig rendererConfig() {
        return RendererConfig.of(device, queueFamily).withAllocator(allocator.handle());
    }

    public void waitIdle() {
        check(vkDeviceWaitIdle(device), "vkDeviceWaitIdle");
    }

    private static Optional<Candidate> consider(VkPhysicalDevice device, long surface, List<String> required) {
        Set<String> available = Enumerations.extensions(
                "vkEnumerateDeviceExtensionProperties",
                (count, items) -> vkEnumerateDeviceExtensionProperties(device, (CharSequence) null, count, items));
        List<String> extensions = new ArrayList<>(required);
        if (surface != VK_NULL_HANDLE) {
            extensions.add(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
        }
        // A device that offers this one requires it.
        if (available.contains(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
            extensions.add(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
        }
        if (!available.containsAll(extensions)) {
            return Optional.empty();
        }
        VkQueueFamilyProperties.Buffer families = DeviceInfo.queueFamilies(device);
        return IntStream.range(0, families.limit())
                .filter(family -> (families.get(family).queueFlags() & VK_QUEUE_GRAPHICS_BIT) != 0)
                .filter(family -> surface == VK_NULL_HANDLE || presents(device, family, surface))
                .mapToObj(family -> new Candidate(device, family, extensions))
                .findFirst();
    }

    private static boolean presents(VkPhysicalDevice device, int family, long surface) {
        int[] supported = {VK_FALSE};
        return vkGetPhysicalDeviceSurfaceSupportKHR(device, family, surface, supported) == VK_SUCCESS
                && supported[0] == VK_TRUE;
    }

    private static Gpu open(Candidate chosen, long features, Cleanup cleanup) {
        try (MemoryStack stack = stackPush()) {
            VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pNext(features)
                    .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .queueFamilyIndex(chosen.queueFamily())
                            .pQueuePriorities(stack.floats(1)))
                    .ppEnabledExtensionNames(Instances.names(stack, chosen.extensions()));
            PointerBuffer handle = stack.mallocPointer(1);
            check(vkCreateDevice(chosen.device(), info, null, handle), "vkCreateDevice");
            VkDevice device = new VkDevice(handle.get(0), chosen.device(), info);
            cleanup.defer(() -> vkDestroyDevice(device, null));
            vkGetDeviceQueue(device, chosen.queueFamily(), 0, handle);
            return new Gpu(
                    DeviceInfo.properties(chosen.device()).deviceNameString(),
                    device,
                    chosen.queueFamily(),
                    new VkQueue(handle.get(0), device),
                    Allocator.create(device, cleanup));
        }
    }
}
