package dev.gesso.examples.embedding;

import static dev.gesso.examples.embedding.Gpu.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;

import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.*;
import org.lwjgl.vulkan.*;

/** The Vulkan 1.3 engine's own VMA allocator. */
final class Memory {
    final long allocator;

    private final Gpu gpu;

    Memory(Gpu gpu) {
        this.gpu = gpu;
        try (MemoryStack stack = stackPush()) {
            VkInstance instance = gpu.device.getPhysicalDevice().getInstance();
            var info = VmaAllocatorCreateInfo.calloc(stack)
                    .vulkanApiVersion(VK13.VK_API_VERSION_1_3)
                    .instance(instance)
                    .physicalDevice(gpu.device.getPhysicalDevice())
                    .device(gpu.device)
                    .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance, gpu.device));
            PointerBuffer created = stack.mallocPointer(1);
            check(vmaCreateAllocator(info, created));
            allocator = created.get(0);
        }
        gpu.onClose(() -> vmaDestroyAllocator(allocator));
    }

    long createImage(VkImageCreateInfo info) {
        try (MemoryStack stack = stackPush()) {
            var request = VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO);
            LongBuffer createdImage = stack.mallocLong(1);
            PointerBuffer createdAllocation = stack.mallocPointer(1);
            check(vmaCreateImage(allocator, info, request, createdImage, createdAllocation, null));
            long image = createdImage.get(0);
            long allocation = createdAllocation.get(0);
            gpu.onClose(() -> vmaDestroyImage(allocator, image, allocation));
            return image;
        }
    }
}
