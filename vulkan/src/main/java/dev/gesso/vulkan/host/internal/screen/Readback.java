package dev.gesso.vulkan.host.internal.screen;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.GpuBuffer;
import dev.gesso.vulkan.internal.Images;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkMemoryBarrier;

/** Brings an image that has just been drawn back to the CPU. */
public final class Readback implements Cleanup.Resource {
    private static final int COPY_LAYOUT = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;

    private final Screen.Image image;
    private final GpuBuffer buffer;

    public Readback(Allocator allocator, Screen.Image image, int bytesPerPixel) {
        this.image = image;
        int size = Math.toIntExact((long) image.width() * image.height() * bytesPerPixel);
        buffer = new GpuBuffer(allocator, "readback", size, VK_BUFFER_USAGE_TRANSFER_DST_BIT, GpuBuffer.Access.READ);
    }

    /** Records the copy, and puts the image back in the layout that it is in. */
    public void record(VkCommandBuffer commands, int layout) {
        try (MemoryStack stack = stackPush()) {
            VkImageMemoryBarrier.Buffer before = VkImageMemoryBarrier.calloc(1, stack);
            Images.transition(before.get(0), image.handle(), layout, COPY_LAYOUT)
                    .srcAccessMask(VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT)
                    .dstAccessMask(VK_ACCESS_TRANSFER_READ_BIT);
            vkCmdPipelineBarrier(
                    commands, ColorPass.NEIGHBOUR_STAGES, VK_PIPELINE_STAGE_TRANSFER_BIT, 0, null, null, before);

            vkCmdCopyImageToBuffer(
                    commands,
                    image.handle(),
                    COPY_LAYOUT,
                    buffer.handle(),
                    Images.copyRegion(stack, 0, image.width(), image.height()));

            VkImageMemoryBarrier.Buffer after = VkImageMemoryBarrier.calloc(1, stack);
            Images.transition(after.get(0), image.handle(), COPY_LAYOUT, layout);
            VkMemoryBarrier.Buffer toHost = VkMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
                    .dstAccessMask(VK_ACCESS_HOST_READ_BIT);
            int later = VK_PIPELINE_STAGE_HOST_BIT | ColorPass.NEIGHBOUR_STAGES;
            vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, later, 0, toHost, null, after);
        }
    }

    /** Returns the pixels as they were stored, once the copy has completed. */
    public ByteBuffer bytes() {
        return buffer.read();
    }

    @Override
    public void close() {
        buffer.close();
    }
}
