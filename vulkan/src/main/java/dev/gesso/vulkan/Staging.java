package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;

import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.GpuBuffer;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One frame's upload memory, filled front to back. It grows to what frames need, and lets go after a spike. */
final class Staging implements Cleanup.Resource {
    private static final int USAGE = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
    private static final int MIN_BYTES = 64 << 10;

    /** The greatest {@code minStorageBufferOffsetAlignment} that Vulkan allows. */
    private static final int BINDING_ALIGNMENT = 256;

    /** A buffer gets room to spare only up to this size, and a larger one is not kept when it is mostly unused. */
    private static final int ROOMY_BYTES = 16 << 20;

    /** How many frames in a row may leave a smaller buffer mostly unused. */
    private static final int PATIENCE = 60;

    private final Allocator allocator;
    private final Cleanup retired;
    private @Nullable GpuBuffer buffer;
    private int used;
    private int quietFrames;

    Staging(Allocator allocator, Cleanup retired) {
        this.allocator = allocator;
        this.retired = retired;
    }

    /** Copies in whole words, which keeps every offset aligned, and returns where in {@link #buffer()} they lie. */
    int write(ByteBuffer words) {
        return writeRows(words, 0, 0, words.remaining(), 1);
    }

    /** Copies in a rectangle, as {@link GpuBuffer#writeRows} does, and returns where it lies. */
    int writeRows(ByteBuffer words, int first, int stride, int rowBytes, int rows) {
        int size = rows * rowBytes;
        GpuBuffer roomy = makeRoom(size);
        int offset = used;
        roomy.writeRows(offset, words, first, stride, rowBytes, rows);
        used += size;
        return offset;
    }

    /** Makes the next writes, of so many bytes in all, lie end to end from an offset that a descriptor can name. */
    void reserveBindable(int size) {
        makeRoom(size + BINDING_ALIGNMENT);
        used = (used + BINDING_ALIGNMENT - 1) & -BINDING_ALIGNMENT;
    }

    /** Returns the buffer that the last write went to. */
    long buffer() {
        return Objects.requireNonNull(buffer).handle();
    }

    /** Makes the memory free for another frame, once the GPU has read it. */
    void recycle() {
        int size = buffer == null ? 0 : buffer.size();
        quietFrames = size > MIN_BYTES && used < size / 4 ? quietFrames + 1 : 0;
        if (quietFrames > (size > ROOMY_BYTES ? 0 : PATIENCE)) {
            close();
        }
        used = 0;
    }

    @Override
    public void close() {
        if (buffer != null) {
            buffer.close();
            buffer = null;
        }
    }

    private GpuBuffer makeRoom(int size) {
        if (buffer == null || size > buffer.size() - used) {
            long roomy = 2L * Math.max(size, buffer == null ? MIN_BYTES / 2 : buffer.size());
            int capacity = (int) Math.max(size, Math.min(roomy, ROOMY_BYTES));
            GpuBuffer next = new GpuBuffer(allocator, "staging", capacity, USAGE, GpuBuffer.Access.STAGE);
            if (buffer != null) {
                retired.defer(buffer);
            }
            buffer = next;
            used = 0;
        }
        return buffer;
    }
}
