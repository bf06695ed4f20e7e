package dev.gesso.vulkan.internal;

import static dev.gesso.vulkan.error.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.util.vma.Vma.nvmaFlushAllocations;
import static org.lwjgl.util.vma.Vma.nvmaInvalidateAllocations;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_BUFFER;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/** A buffer and its memory. Mapped memory need not be coherent: writes are flushed and reads invalidated. */
public final class GpuBuffer implements Cleanup.Resource {
    /** What the CPU does with the memory, from which VMA picks its type. */
    public enum Access {
        NONE(0),
        WRITE(VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT),

        /** Writes what the GPU reads only once, which is not worth the little device memory that can be mapped. */
        STAGE(WRITE.flags),
        READ(VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT);

        private final int flags;

        Access(int flags) {
            this.flags = flags;
        }
    }

    private final long allocator;
    private final long handle;
    private final long allocation;
    private final long mapped;
    private final int size;

    public GpuBuffer(Allocator allocator, String name, int size, int usage, Access access) {
        this.allocator = allocator.handle();
        this.size = size;
        try (MemoryStack stack = stackPush()) {
            VkBufferCreateInfo info =
                    VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(usage);
            VmaAllocationCreateInfo memory = VmaAllocationCreateInfo.calloc(stack)
                    .usage(access == Access.STAGE ? VMA_MEMORY_USAGE_AUTO_PREFER_HOST : VMA_MEMORY_USAGE_AUTO)
                    .flags(access.flags);
            LongBuffer buffer = stack.mallocLong(1);
            PointerBuffer allocated = stack.mallocPointer(1);
            VmaAllocationInfo result = VmaAllocationInfo.calloc(stack);
            check(vmaCreateBuffer(this.allocator, info, memory, buffer, allocated, result), "vmaCreateBuffer");
            handle = buffer.get(0);
            allocation = allocated.get(0);
            mapped = result.pMappedData();
        }
        allocator.name(VK_OBJECT_TYPE_BUFFER, handle, allocation, name);
    }

    public long handle() {
        return handle;
    }

    public int size() {
        return size;
    }

    /** Copies in a direct buffer's remaining bytes. Needs any access but {@link Access#NONE}. */
    public void write(int offset, ByteBuffer bytes) {
        writeRows(offset, bytes, 0, 0, bytes.remaining(), 1);
    }

    /** Copies in rows of a direct buffer, end to end. They start at {@code first}, {@code stride} bytes apart. */
    public void writeRows(int offset, ByteBuffer bytes, int first, int stride, int rowBytes, int rows) {
        Objects.checkFromIndexSize(offset, rows * rowBytes, size);
        Objects.checkFromIndexSize(first, (rows - 1) * stride + rowBytes, bytes.remaining());
        long source = memAddress(bytes) + first;
        try {
            for (long row = 0; row < rows; row++) {
                memCopy(source + row * stride, mapped + offset + row * rowBytes, rowBytes);
            }
        } finally {
            Reference.reachabilityFence(bytes);
        }
        // Of LWJGL's functions, only the plural ones return VMA's result.
        try (MemoryStack stack = stackPush()) {
            long length = stack.nlong((long) rows * rowBytes);
            check(
                    nvmaFlushAllocations(allocator, 1, stack.npointer(allocation), stack.nlong(offset), length),
                    "vmaFlushAllocations");
        }
    }

    /** Returns a view of what the GPU wrote, valid until the buffer is closed. Needs {@link Access#READ}. */
    public ByteBuffer read() {
        invalidate();
        return memByteBuffer(mapped, size);
    }

    /** Returns one word that the GPU wrote, and leaves no garbage. Needs {@link Access#READ}. */
    public int readInt(int offset) {
        Objects.checkFromIndexSize(offset, Integer.BYTES, size);
        invalidate();
        return memGetInt(mapped + offset);
    }

    @Override
    public void close() {
        vmaDestroyBuffer(allocator, handle, allocation);
    }

    private void invalidate() {
        try (MemoryStack stack = stackPush()) {
            check(
                    nvmaInvalidateAllocations(allocator, 1, stack.npointer(allocation), NULL, NULL),
                    "vmaInvalidateAllocations");
        }
    }
}
