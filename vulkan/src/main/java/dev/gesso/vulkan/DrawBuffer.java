package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.frame.FramePacket;
import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.GpuBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkBufferMemoryBarrier;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * The device's copy of a UI's draw buffer. There is one, however many frames are in flight: patches are commands in
 * the queue, which barriers order against the draws before and after them.
 */
final class DrawBuffer implements Cleanup.Resource {
    private static final int USAGE = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    private static final int READERS = VK_PIPELINE_STAGE_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT;

    private final Allocator allocator;
    private final @Nullable BufferScatter scatter;
    private final VkBufferMemoryBarrier.Buffer barrier = VkBufferMemoryBarrier.create(1)
            .sType$Default()
            .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
            .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
            .size(VK_WHOLE_SIZE);
    private VkBufferCopy.Buffer regions = VkBufferCopy.create(64);
    private @Nullable GpuBuffer buffer;

    /** @param scatter null if the queue cannot compute */
    DrawBuffer(Allocator allocator, @Nullable BufferScatter scatter) {
        this.allocator = allocator;
        this.scatter = scatter;
    }

    long handle() {
        return Objects.requireNonNull(buffer).handle();
    }

    void apply(VkCommandBuffer commands, FramePacket packet, Frame frame, RenderStatistics statistics) {
        int size = Math.max(packet.bufferSize(), Integer.BYTES);
        if (buffer == null || buffer.size() != size) {
            GpuBuffer old = buffer;
            buffer = new GpuBuffer(allocator, "draw buffer", size, USAGE, GpuBuffer.Access.NONE);
            frame.replaced(old, buffer, () -> buffer = old);
        }
        if (packet.copyCount() == 0) {
            return;
        }
        if (scatter != null && scatter.suits(packet)) {
            beginWriting(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_WRITE_BIT);
            scatter.record(commands, packet, handle(), frame);
            endWriting(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_WRITE_BIT);
            statistics.dispatches++;
        } else {
            listRegions(packet, frame.staging.write(packet.data()));
            beginWriting(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT);
            nvkCmdCopyBuffer(commands, frame.staging.buffer(), handle(), packet.copyCount(), regions.address());
            endWriting(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT);
        }
        statistics.copyRegions += packet.copyCount();
        statistics.bufferBytes += packet.data().remaining();
    }

    @Override
    public void close() {
        if (buffer != null) {
            buffer.close();
        }
    }

    private void listRegions(FramePacket packet, long source) {
        int count = packet.copyCount();
        if (count > regions.capacity()) {
            regions = VkBufferCopy.create(2 * count);
        }
        for (int copy = 0; copy < count; copy++) {
            long region = regions.address(copy);
            int size = packet.copySize(copy);
            VkBufferCopy.nsrcOffset(region, source);
            VkBufferCopy.ndstOffset(region, packet.copyDestination(copy));
            VkBufferCopy.nsize(region, size);
            source += size;
        }
    }

    /** Earlier frames may still be reading these bytes, or writing them in either way. */
    private void beginWriting(VkCommandBuffer commands, int stage, int access) {
        int writers = VK_PIPELINE_STAGE_TRANSFER_BIT | (scatter == null ? 0 : VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT);
        await(commands, READERS | writers, VK_ACCESS_TRANSFER_WRITE_BIT | VK_ACCESS_SHADER_WRITE_BIT, stage, access);
    }

    private void endWriting(VkCommandBuffer commands, int stage, int access) {
        await(commands, stage, access, READERS, VK_ACCESS_SHADER_READ_BIT);
    }

    private void await(VkCommandBuffer commands, int earlierStages, int earlierAccess, int stage, int access) {
        barrier.buffer(handle()).srcAccessMask(earlierAccess).dstAccessMask(access);
        vkCmdPipelineBarrier(commands, earlierStages, stage, 0, null, barrier, null);
    }
}
