package dev.gesso.examples.embedding;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** A render pass that draws to scene buffers, and resolves them into one of some images. */
final class ScenePass {
    final long handle;

    private final SceneBuffers buffers;
    private final long[] framebuffers;

    /** Passes that differ only in their size and final layout are compatible, so a pipeline serves them all. */
    ScenePass(Gpu gpu, SceneBuffers buffers, List<Attachment> outputs, int finalLayout) {
        this.buffers = buffers;
        try (MemoryStack stack = stackPush()) {
            handle = createRenderPass(gpu, stack, buffers.color().format(), finalLayout);
            var info = VkFramebufferCreateInfo.calloc(stack).sType$Default().renderPass(handle);
            info.width(buffers.width()).height(buffers.height()).layers(1);
            long color = buffers.color().view();
            long depth = buffers.depth().view();
            framebuffers = new long[outputs.size()];
            for (int i = 0; i < framebuffers.length; i++) {
                info.pAttachments(stack.longs(color, depth, outputs.get(i).view()));
                framebuffers[i] = gpu.create(info, VK10::vkCreateFramebuffer, VK10::vkDestroyFramebuffer);
            }
        }
    }

    void begin(VkCommandBuffer commands, int output) {
        try (MemoryStack stack = stackPush()) {
            var clears = VkClearValue.calloc(2, stack);
            clears.get(1).depthStencil().depth(1);
            var info = VkRenderPassBeginInfo.calloc(stack)
                    .sType$Default()
                    .renderPass(handle)
                    .pClearValues(clears);
            info.framebuffer(framebuffers[output]).renderArea().extent().set(buffers.width(), buffers.height());
            vkCmdBeginRenderPass(commands, info, VK_SUBPASS_CONTENTS_INLINE);
        }
    }

    private static long createRenderPass(Gpu gpu, MemoryStack stack, int format, int finalLayout) {
        int colorLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
        int depthLayout = VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;
        var attachments = VkAttachmentDescription.calloc(3, stack);
        attachments.forEach(each -> each.format(format)
                .samples(SceneBuffers.SAMPLES)
                .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                .storeOp(VK_ATTACHMENT_STORE_OP_DONT_CARE)
                .stencilLoadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                .stencilStoreOp(VK_ATTACHMENT_STORE_OP_DONT_CARE));
        attachments.get(0).finalLayout(colorLayout);
        attachments.get(1).finalLayout(depthLayout).format(Attachment.DEPTH_FORMAT);
        attachments
                .get(2)
                .finalLayout(finalLayout)
                .samples(VK_SAMPLE_COUNT_1_BIT)
                .loadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                .storeOp(VK_ATTACHMENT_STORE_OP_STORE);
        var subpass = VkSubpassDescription.calloc(1, stack)
                .colorAttachmentCount(1)
                .pColorAttachments(
                        VkAttachmentReference.calloc(1, stack).attachment(0).layout(colorLayout))
                .pDepthStencilAttachment(VkAttachmentReference.calloc(stack).set(1, depthLayout))
                .pResolveAttachments(
                        VkAttachmentReference.calloc(1, stack).attachment(2).layout(colorLayout));

        // The pass waits for the last frame to draw to and sample its images, and the UI's shaders wait for the pass.
        var dependencies = VkSubpassDependency.calloc(2, stack);
        int stages = Barriers.FRAGMENT_STAGES;
        dependencies.get(0).set(VK_SUBPASS_EXTERNAL, 0, stages, stages, Barriers.WRITES, Barriers.ACCESSES, 0);
        dependencies.get(1).set(0, VK_SUBPASS_EXTERNAL, stages, stages, Barriers.WRITES, Barriers.ACCESSES, 0);
        var info = VkRenderPassCreateInfo.calloc(stack).sType$Default();
        info.pAttachments(attachments).pSubpasses(subpass).pDependencies(dependencies);
        return gpu.create(info, VK10::vkCreateRenderPass, VK10::vkDestroyRenderPass);
    }
}
