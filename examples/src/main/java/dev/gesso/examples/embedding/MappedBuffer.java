package dev.gesso.examples.embedding;

import static dev.gesso.examples.embedding.Gpu.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** A buffer that the CPU can read and write. */
final class MappedBuffer {
    private static final int MAPPABLE = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;

    final long handle;
    final ByteBuffer bytes;

    MappedBuffer(Gpu gpu, int size, int usage) {
        try (MemoryStack stack = stackPush()) {
            var info =
                    VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(usage);
            handle = gpu.create(info, VK10::vkCreateBuffer, VK10::vkDestroyBuffer);
            var needs = VkMemoryRequirements.malloc(stack);
            vkGetBufferMemoryRequirements(gpu.device, handle, needs);
            long memory = gpu.allocate(needs, MAPPABLE);
            check(vkBindBufferMemory(gpu.device, handle, memory, 0));
            PointerBuffer mapped = stack.mallocPointer(1);
            check(vkMapMemory(gpu.device, memory, 0, size, 0, mapped));
            bytes = mapped.getByteBuffer(0, size);
        }
    }
}
