package dev.gesso.examples.embedding;

import static org.lwjgl.glfw.GLFWVulkan.glfwCreateWindowSurface;
import static org.lwjgl.glfw.GLFWVulkan.glfwGetRequiredInstanceExtensions;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRGetPhysicalDeviceProperties2.VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.*;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/**
 * A device that can present to a window, and owns all that is made from it. At Vulkan 1.0 it has no feature enabled, and at
 * 1.3 only dynamic rendering.
 */
final class Gpu implements AutoCloseable {
    /** A {@code vkCreate} function. */
    interface Creator<I> {
        int create(VkDevice device, I info, @Nullable VkAllocationCallbacks allocator, long[] handle);
    }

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
            List<String> extensions = instanceExtensions(offered(
                    (count, items) -> vkEnumerateInstanceExtensionProperties((CharSequence) null, count, items)));
            boolean portable = extensions.contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
            var application = VkApplicationInfo.calloc(stack).sType$Default();
            var instanceInfo = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationInfo(application.apiVersion(apiVersion))
                    .flags(portable ? VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR : 0)
                    .ppEnabledExtensionNames(names(stack, extensions));
            check(vkCreateInstance(instanceInfo, null, pointer));
            instance = new VkInstance(pointer.get(0), instanceInfo);

            LongBuffer handle = stack.mallocLong(1);
            check(glfwCreateWindowSurface(instance, window, null, handle));
            surface = handle.get(0);

            QueueFamily family = findQueueFamily(stack, instance, surface, apiVersion);
            queueFamily = family.index();
            var queues = VkDeviceQueueCreateInfo.calloc(1, stack).sType$Default();
            queues.queueFamilyIndex(queueFamily).pQueuePriorities(stack.floats(1));
            extensions = deviceExtensions(offered((count, items) ->
                    vkEnumerateDeviceExtensionProperties(family.device(), (CharSequence) null, count, items)));
            var deviceInfo = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(queues)
                    .ppEnabledExtensionNames(names(stack, extensions));
            if (apiVersion >= VK13.VK_API_VERSION_1_3) {
                var features = VkPhysicalDeviceVulkan13Features.calloc(stack).sType$Default();
                deviceInfo.pNext(features.dynamicRendering(true));
            }
            check(vkCreateDevice(family.device(), deviceInfo, null, pointer));
            device = new VkDevice(pointer.get(0), family.device(), deviceInfo);
            vkGetDeviceQueue(device, queueFamily, 0, pointer);
            queue = new VkQueue(pointer.get(0), device);
        }
    }

    /** On macOS, the loader hides MoltenVK without the first optional extension, and its devices need the second. */
    static List<String> instanceExtensions(List<String> offered) {
        PointerBuffer required =
                Objects.requireNonNull(glfwGetRequiredInstanceExtensions(), "There is no Vulkan driver");
        Stream<String> optional = Stream.of(
                VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME, VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME);
        return Stream.concat(
                        IntStream.range(0, required.limit()).mapToObj(required::getStringUTF8),
                        optional.filter(offered::contains))
                .toList();
    }

    /** A device that offers the portability subset, as MoltenVK's do, requires it. */
    static List<String> deviceExtensions(List<String> offered) {
        return offered.contains(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)
                ? List.of(VK_KHR_SWAPCHAIN_EXTENSION_NAME, VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)
                : List.of(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    }

    static void check(int result) {
        if (result < VK_SUCCESS) {
            throw new IllegalStateException("A Vulkan call failed with VkResult " + result);
        }
    }

    /** Makes an object that lives as long as the device, or until {@link #destroyAllBut}. */
    <I> long create(I info, Creator<I> creator, Destructor destructor) {
        long[] handle = {VK_NULL_HANDLE};
        check(creator.create(device, info, null, handle));
        onClose(() -> destructor.destroy(device, handle[0], null));
        return handle[0];
    }

    /** Has something destroyed before all that was made earlier. */
    void onClose(Runnable destructor) {
        destructors.push(destructor);
    }

    /** Returns how many objects there are to destroy. */
    int objectCount() {
        return destructors.size();
    }

    /** Destroys the objects that were made after the oldest so many. The device must be idle. */
    void destroyAllBut(int oldest) {
        while (destructors.size() > oldest) {
            destructors.pop().run();
        }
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
            var request = VkMemoryAllocateInfo.calloc(stack).sType$Default();
            request.allocationSize(needs.size()).memoryTypeIndex(type);
            return create(request, VK10::vkAllocateMemory, VK10::vkFreeMemory);
        }
    }

    long createSemaphore() {
        try (MemoryStack stack = stackPush()) {
            var info = VkSemaphoreCreateInfo.calloc(stack).sType$Default();
            return create(info, VK10::vkCreateSemaphore, VK10::vkDestroySemaphore);
        }
    }

    @Override
    public void close() {
        destroyAllBut(0);
        vkDestroyDevice(device, null);
        vkDestroySurfaceKHR(instance, surface, null);
        vkDestroyInstance(instance, null);
    }

    /** Lists extensions. A GPU can have more than the stack holds. */
    private static List<String> offered(ToIntBiFunction<int[], VkExtensionProperties.@Nullable Buffer> enumerate) {
        int[] count = {0};
        check(enumerate.applyAsInt(count, null));
        try (var extensions = VkExtensionProperties.calloc(count[0])) {
            check(enumerate.applyAsInt(count, extensions));
            return extensions.stream()
                    .map(VkExtensionProperties::extensionNameString)
                    .toList();
        }
    }

    private static PointerBuffer names(MemoryStack stack, List<String> names) {
        return stack.pointers(names.stream().map(stack::UTF8).toArray(ByteBuffer[]::new));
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
