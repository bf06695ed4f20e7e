package dev.gesso.vulkan.internal;

import static dev.gesso.vulkan.error.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.vmaCreateAllocator;
import static org.lwjgl.util.vma.Vma.vmaDestroyAllocator;
import static org.lwjgl.util.vma.Vma.vmaSetAllocationName;

import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkInstance;

/** A {@code VmaAllocator} and the device that it allocates from. */
public record Allocator(VkDevice device, long handle) {
    /** A UI needs little memory, and VMA's default of 256 MiB would have it reserve far more. */
    private static final long BLOCK_BYTES = 32 << 20;

    /** Creates an allocator that uses Vulkan 1.0 alone, and lives until the cleanup runs. */
    public static Allocator create(VkDevice device, Cleanup cleanup) {
        try (MemoryStack stack = stackPush()) {
            VkInstance instance = device.getPhysicalDevice().getInstance();
            VmaAllocatorCreateInfo info = VmaAllocatorCreateInfo.calloc(stack)
                    .instance(instance)
                    .physicalDevice(device.getPhysicalDevice())
                    .device(device)
                    .preferredLargeHeapBlockSize(BLOCK_BYTES)
                    .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance, device));
            PointerBuffer created = stack.mallocPointer(1);
            check(vmaCreateAllocator(info, created), "vmaCreateAllocator");
            long handle = created.get(0);
            cleanup.defer(() -> vmaDestroyAllocator(handle));
            return new Allocator(device, handle);
        }
    }

    /** Names a buffer or an image, for a debugger and in VMA's statistics. */
    void name(int type, long object, long allocation, String name) {
        DebugUtils.name(device, type, object, name);
        vmaSetAllocationName(handle, allocation, DebugUtils.fullName(name));
    }
}
