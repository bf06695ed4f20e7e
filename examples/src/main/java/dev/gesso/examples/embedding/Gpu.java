package dev.gesso.examples.embedding;

import static org.lwjgl.glfw.GLFWVulkan.glfwCreateWindowSurface;
import static org.lwjgl.glfw.GLFWVulkan.glfwGetRequiredInstanceExtensions;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/**
 * A device that can present to a window, and owns all that is made from it. At Vulkan 1.0 it has no feature enabled, and at
 * 1.3 only dynamic rendering.
 */
final class Gpu implements AutoCloseable {
    /** A {@code vkDestroy} function. */
    interface Destructor {
        void destroy(VkDevice device, long handle, @Nullable VkAllocationCallbacks allocator);
    }

    private record QueueFamily(VkPhysicalDevice device, int index) {}

    final long surface;
    final int queueFamily;
    final VkDevice device;
    final VkQueue queue;

    private final VkInstance instance;
    private final Deque<Runnable> destructors = new ArrayDeque<>();

    Gpu(long window, int apiVersion) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer pointer = stack.mallocPointer(1);
            var instanceInfo = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationInfo(
                            VkApplicationInfo.calloc(stack).sType$Default().apiVersion(apiVersion))
                    .ppEnabledExtensionNames(glfwGetRequiredInstanceExtensions());
            check(vkCreateInstance(instanceInfo, null, pointer));
            instance = new VkInstance(pointer.get(0), instanceInfo);

            LongBuffer handle = stack.mallocLong(1);
            check(glfwCreateWindowSurface(instance, window, null, handle));
            surface = handle.get(0);

            QueueFamily family = findQueueFamily(stack, instance, surface, apiVersion);
            queueFamily = family.index();
            var queues = VkDeviceQueueCreateInfo.calloc(1, stack).sType$Default();
            queues.queueFamilyIndex(queueFamily).pQueuePriorities(stack.floats(1));
            var deviceInfo = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(queues)
                    .ppEnabledExtensionNames(stack.pointers(stack.UTF8(VK_KHR_SWAPCHAIN_EXTENSION_NAME)));
            if (apiVersion >= VK13.VK_API_VERSION_1_3) {
                deviceInfo.pNext(VkPhysicalDeviceVulkan13Features.calloc(stack)
                        .sType$Default()
                        .dynamicRendering(true));
            }
            check(vkCreateDevice(family.device(), deviceInfo, null, pointer));
            device = new VkDevice(pointer.get(0), family.device(), deviceInfo);
            vkGetDeviceQueue(device, queueFamily, 0, pointer);
            queue = new VkQueue(pointer.get(0), device);
        }
    }

    static void check(int result) {
        if (result < VK_SUCCESS) {
            throw new IllegalStateException("A Vulkan call failed with VkResult " + result);
        }
    }

    /** Makes an object that lives as long as the device. */
    long create(ToIntFunction<LongBuffer> constructor, Destructor destructor) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer created = stack.mallocLong(1);
            check(constructor.applyAsInt(created));
            long handle = created.get(0);
            onClose(() -> destructor.destroy(device, handle, null));
            return handle;
        }
    }

    /** Has something destroyed before all that was made earlier. */
    void onClose(Runnable destructor) {
        destructors.push(destructor);
    }

    /** Allocates a block of memory for one buffer or image. */
    long allocate(VkMemoryRequirements needs, int flags) {
        try (MemoryStack stack = stackPush()) {
            var offered = VkPhysicalDeviceMemoryProperties.calloc(stack);
            vkGetPhysicalDeviceMemoryProperties(device.getPhysicalDevice(), offered);
            int type = 0;
            while ((needs.memoryTypeBits() & (1 << type)) == 0
                    || (offered.memoryTypes(type).propertyFlags() & flags) != flags) {
                type++;
            }
            var request = VkMemoryAllocateInfo.calloc(stack)
                    .sType$Default()
                    .allocationSize(needs.size())
                    .memoryTypeIndex(type);
            return create(out -> vkAllocateMemory(device, request, null, out), VK10::vkFreeMemory);
        }
    }

    long createSemaphore() {
        try (MemoryStack stack = stackPush()) {
            var info = VkSemaphoreCreateInfo.calloc(stack).sType$Default();
            return create(out -> vkCreateSemaphore(device, info, null, out), VK10::vkDestroySemaphore);
        }
    }

    @Override
    public void close() {
        destructors.forEach(Runnable::run);
        vkDestroyDevice(device, null);
        vkDestroySurfaceKHR(instance, surface, null);
        vkDestroyInstance(instance, null);
    }

    private static QueueFamily findQueueFamily(MemoryStack stack, VkInstance instance, long surface, int apiVersion) {
        IntBuffer count = stack.mallocInt(1);
        check(vkEnumeratePhysicalDevices(instance, count, null));
        PointerBuffer devices = stack.mallocPointer(count.get(0));
        check(vkEnumeratePhysicalDevices(instance, count, devices));
        IntBuffer presents = stack.mallocInt(1);
        var properties = VkPhysicalDeviceProperties.malloc(stack);
        while (devices.hasRemaining()) {
            var device = new VkPhysicalDevice(devices.get(), instance);
            vkGetPhysicalDeviceProperties(device, properties);
            if (properties.apiVersion() < apiVersion) {
                continue;
            }
            vkGetPhysicalDeviceQueueFamilyProperties(device, count, null);
            var families = VkQueueFamilyProperties.malloc(count.get(0), stack);
            vkGetPhysicalDeviceQueueFamilyProperties(device, count, families);
            for (int index = 0; index < families.limit(); index++) {
                check(vkGetPhysicalDeviceSurfaceSupportKHR(device, index, surface, presents));
                if (presents.get(0) == VK_TRUE && (families.get(index).queueFlags() & VK_QUEUE_GRAPHICS_BIT) != 0) {
                    return new QueueFamily(device, index);
                }
            }
        }
        throw new IllegalStateException(
                "No device with Vulkan 1.%d can draw to the window".formatted(VK_API_VERSION_MINOR(apiVersion)));
    }
}
