package dev.gesso.examples.embedding;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** Begins and ends dynamic rendering, with its changes of layout. */
final class Rendering {
    private Rendering() {}

    /** Begins drawing to scene buffers, which are resolved into the output. */
    static void begin(VkCommandBuffer commands, SceneBuffers buffers, Attachment output) {
        try (MemoryStack stack = stackPush()) {
            var color = attach(stack, commands, buffers.color(), VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL)
                    .storeOp(VK_ATTACHMENT_STORE_OP_DONT_CARE)
                    .resolveMode(VK_RESOLVE_MODE_AVERAGE_BIT)
                    .resolveImageView(output.view())
                    .resolveImageLayout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
            var depth = attach(stack, commands, buffers.depth(), VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL)
                    .storeOp(VK_ATTACHMENT_STORE_OP_DONT_CARE)
                    .clearValue(clear -> clear.depthStencil().depth(1));
            Barriers.changeLayout(commands, output, VK_IMAGE_LAYOUT_UNDEFINED, color.resolveImageLayout());
            vkCmdBeginRendering(
                    commands,
                    describe(stack, color, buffers.width(), buffers.height()).pDepthAttachment(depth.get(0)));
        }
    }

    /** Begins drawing straight to an image, without depth. */
    static void begin(VkCommandBuffer commands, Attachment output, int width, int height) {
        try (MemoryStack stack = stackPush()) {
            var color = attach(stack, commands, output, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
            vkCmdBeginRendering(commands, describe(stack, color, width, height));
        }
    }

    static void end(VkCommandBuffer commands, Attachment output, int finalLayout) {
        vkCmdEndRendering(commands);
        Barriers.changeLayout(commands, output, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, finalLayout);
    }

    private static VkRenderingAttachmentInfo.Buffer attach(
            MemoryStack stack, VkCommandBuffer commands, Attachment image, int layout) {
        Barriers.changeLayout(commands, image, VK_IMAGE_LAYOUT_UNDEFINED, layout);
        return VkRenderingAttachmentInfo.calloc(1, stack)
                .sType$Default()
                .imageView(image.view())
                .imageLayout(layout)
                .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                .storeOp(VK_ATTACHMENT_STORE_OP_STORE);
    }

    private static VkRenderingInfo describe(
            MemoryStack stack, VkRenderingAttachmentInfo.Buffer color, int width, int height) {
        return VkRenderingInfo.calloc(stack)
                .sType$Default()
                .renderArea(area -> area.extent().set(width, height))
                .layerCount(1)
                .pColorAttachments(color);
    }
}
