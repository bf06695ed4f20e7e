package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.GpuBuffer;
import java.lang.System.Logger.Level;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkBufferMemoryBarrier;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Finds uploads that were recorded but never ran, as when a host drops a frame at a resize and does not say so. After its
 * uploads, a command buffer writes a serial number, its receipt, where the CPU can read it.
 */
final class Receipts {
    /** While so many are awaited, further uploads go unchecked. It is a power of two. */
    static final int CAPACITY = 64;

    private final GpuBuffer written;
    private final VkBufferMemoryBarrier.Buffer toHost = VkBufferMemoryBarrier.create(1)
            .sType$Default()
            .srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
            .dstAccessMask(VK_ACCESS_HOST_READ_BIT)
            .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
            .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
            .size(Integer.BYTES);

    // For each slot of the buffer, the frame and the command buffer that should fill it.
    private final long[] frames = new long[CAPACITY];
    private final long[] commandBuffers = new long[CAPACITY];

    // The serial numbers that are awaited run from the oldest up to, but not including, the next.
    private int oldest = 1;
    private int next = 1;

    private long frame;
    private boolean prepared;
    private boolean warned;

    Receipts(Allocator allocator, Cleanup cleanup) {
        int bytes = CAPACITY * Integer.BYTES;
        written = cleanup.own(
                new GpuBuffer(allocator, "receipts", bytes, VK_BUFFER_USAGE_TRANSFER_DST_BIT, GpuBuffer.Access.READ));
        written.write(0, BufferUtils.createByteBuffer(bytes));
        toHost.buffer(written.handle());
    }

    /** Starts a frame, and returns whether one that has completed left no receipt. */
    boolean beginFrame(long number, long completed) {
        frame = number;
        prepared = false;
        for (; oldest != next && frames[slot(oldest)] <= completed; oldest++) {
            if (reportIfMissing(oldest)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns whether an earlier frame left no receipt from the command buffer that this frame is first prepared in. To be
     * recorded again, it must have either run or been dropped, so this can tell before that frame counts as completed.
     */
    boolean beginPrepare(VkCommandBuffer commands) {
        if (prepared) {
            return false;
        }
        prepared = true;
        for (int serial = oldest; serial != next; serial++) {
            if (commandBuffers[slot(serial)] == commands.address() && reportIfMissing(serial)) {
                return true;
            }
        }
        return false;
    }

    /** Records the writing of a receipt, unless this command buffer has one for this frame. */
    void record(VkCommandBuffer commands) {
        boolean repeated = isLatestOfThisFrame() && commandBuffers[slot(next - 1)] == commands.address();
        if (repeated || next - oldest == CAPACITY) {
            return;
        }
        int offset = slot(next) * Integer.BYTES;
        frames[slot(next)] = frame;
        commandBuffers[slot(next)] = commands.address();
        vkCmdFillBuffer(commands, written.handle(), offset, Integer.BYTES, next++);
        vkCmdPipelineBarrier(
                commands,
                VK_PIPELINE_STAGE_TRANSFER_BIT,
                VK_PIPELINE_STAGE_HOST_BIT,
                0,
                null,
                toHost.offset(offset),
                null);
    }

    /** Awaits nothing of the current frame. */
    void discardFrame() {
        while (isLatestOfThisFrame()) {
            next--;
        }
    }

    private boolean isLatestOfThisFrame() {
        return oldest != next && frames[slot(next - 1)] == frame;
    }

    private boolean reportIfMissing(int serial) {
        if (written.readInt(slot(serial) * Integer.BYTES) == serial) {
            return false;
        }
        // Everything is about to be uploaded again, so the other receipts do not matter.
        oldest = next;
        if (!warned) {
            warned = true;
            System.getLogger("dev.gesso")
                    .log(
                            Level.WARNING,
                            "Frame " + frames[slot(serial)]
                                    + " was recorded but has not run, so every UI is uploaded again."
                                    + " Call discardFrame() for a frame that you do not submit, and give beginFrame only a"
                                    + " completed frame that the GPU has finished");
        }
        return true;
    }

    private static int slot(int serial) {
        return serial & (CAPACITY - 1);
    }
}
