package dev.gesso.examples.embedding;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** The engines' one kind of dependency: all that a pass does to its pixels comes before all that the next does. */
final class Barriers {
    static final int FRAGMENT_STAGES = VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT
            | VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT
            | VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT
            | VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
    static final int WRITES = VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT | VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT;
    static final int ACCESSES = WRITES
            | VK_ACCESS_COLOR_ATTACHMENT_READ_BIT
            | VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT
            | VK_ACCESS_SHADER_READ_BIT;

    private Barriers() {}

    static void changeLayout(VkCommandBuffer commands, Attachment image, int from, int to) {
        try (MemoryStack stack = stackPush()) {
            var barrier = describe(stack, image, from, to).srcAccessMask(WRITES).dstAccessMask(ACCESSES);
            vkCmdPipelineBarrier(commands, FRAGMENT_STAGES, FRAGMENT_STAGES, 0, null, null, barrier);
        }
    }

    static VkImageMemoryBarrier.Buffer describe(MemoryStack stack, Attachment image, int from, int to) {
        return VkImageMemoryBarrier.calloc(1, stack)
                .sType$Default()
                .image(image.handle())
                .oldLayout(from)
                .newLayout(to)
                .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                .subresourceRange(range -> range.set(Attachment.aspectOf(image.format()), 0, 1, 0, 1));
    }
}
