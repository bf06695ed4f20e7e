package dev.gesso.vulkan;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.vulkan.VK10.*;

import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;

/** Gathers changes of layout into one pipeline barrier. Each layout has one use here, which gives its stage and access. */
final class ImageBarriers {
    private VkImageMemoryBarrier.Buffer barriers = VkImageMemoryBarrier.create(16);
    private int count;
    private int sourceStages;
    private int destinationStages;

    /** Takes all of an image to a layout. */
    void add(ResidentImage image, int layout) {
        add(image, 0, image.levels, image.layout, layout);
        image.layout = layout;
    }

    /** Takes some levels to a layout. The caller keeps track of them. */
    void add(ResidentImage image, int firstLevel, int levels, int from, int to) {
        if (count == barriers.capacity()) {
            barriers = VkImageMemoryBarrier.create(2 * count).put(barriers).clear();
        }
        long barrier = barriers.address(count++);
        VkImageMemoryBarrier.nsType(barrier, VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER);
        VkImageMemoryBarrier.nimage(barrier, image.handle);
        VkImageMemoryBarrier.noldLayout(barrier, from);
        VkImageMemoryBarrier.nnewLayout(barrier, to);
        VkImageMemoryBarrier.nsrcAccessMask(barrier, writes(from));
        VkImageMemoryBarrier.ndstAccessMask(barrier, writes(to) | reads(to));
        VkImageMemoryBarrier.nsrcQueueFamilyIndex(barrier, VK_QUEUE_FAMILY_IGNORED);
        VkImageMemoryBarrier.ndstQueueFamilyIndex(barrier, VK_QUEUE_FAMILY_IGNORED);
        long range = barrier + VkImageMemoryBarrier.SUBRESOURCERANGE;
        VkImageSubresourceRange.naspectMask(range, VK_IMAGE_ASPECT_COLOR_BIT);
        VkImageSubresourceRange.nbaseMipLevel(range, firstLevel);
        VkImageSubresourceRange.nlevelCount(range, levels);
        VkImageSubresourceRange.nlayerCount(range, image.info.layers());
        sourceStages |= stage(from);
        destinationStages |= stage(to);
    }

    /** Records what was added, if anything, and starts afresh. */
    void record(VkCommandBuffer commands) {
        if (count > 0) {
            nvkCmdPipelineBarrier(
                    commands, sourceStages, destinationStages, 0, 0, NULL, 0, NULL, count, barriers.address());
        }
        clear();
    }

    void clear() {
        count = 0;
        sourceStages = 0;
        destinationStages = 0;
    }

    private static int stage(int layout) {
        return switch (layout) {
            case VK_IMAGE_LAYOUT_UNDEFINED -> VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT;
            case VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL -> VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT;
            case VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL -> VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
            default -> VK_PIPELINE_STAGE_TRANSFER_BIT;
        };
    }

    private static int writes(int layout) {
        return switch (layout) {
            case VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL -> VK_ACCESS_TRANSFER_WRITE_BIT;
            case VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL -> VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT;
            default -> 0;
        };
    }

    private static int reads(int layout) {
        return switch (layout) {
            case VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL -> VK_ACCESS_SHADER_READ_BIT;
            case VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL -> VK_ACCESS_TRANSFER_READ_BIT;
            case VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL -> VK_ACCESS_COLOR_ATTACHMENT_READ_BIT;
            default -> 0;
        };
    }
}
