package dev.gesso.vulkan.host;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.mesh.Colors;
import dev.gesso.vulkan.RenderTarget;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.Handles;
import java.nio.FloatBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkSubpassDependency;
import org.lwjgl.vulkan.VkSubpassDescription;

/** A render pass that clears one image, draws to it, and leaves it ready to be presented or copied. */
final class ColorPass {
    /** Where an image may be in use just before and after the pass. */
    static final int NEIGHBOUR_STAGES = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;

    private final int format;
    private final int finalLayout;
    private final long handle;
    private final VkClearValue.Buffer clear = VkClearValue.create(1);
    private final FloatBuffer clearColor = clear.color().float32();
    private final VkRenderPassBeginInfo beginInfo =
            VkRenderPassBeginInfo.create().sType$Default().clearValueCount(1).pClearValues(clear);
    private final VkExtent2D size = beginInfo.renderArea().extent();

    ColorPass(VkDevice device, int format, int finalLayout, Cleanup cleanup) {
        this.format = format;
        this.finalLayout = finalLayout;
        handle = Handles.create(
                "vkCreateRenderPass", (stack, created) -> vkCreateRenderPass(device, describe(stack), null, created));
        cleanup.defer(() -> vkDestroyRenderPass(device, handle, null));
    }

    long handle() {
        return handle;
    }

    int format() {
        return format;
    }

    int finalLayout() {
        return finalLayout;
    }

    RenderTarget target() {
        return RenderTarget.renderPass(handle, 0, format);
    }

    static long createFramebuffer(VkDevice device, long pass, int width, int height, Cleanup cleanup, long... views) {
        long framebuffer = Handles.create("vkCreateFramebuffer", (stack, created) -> {
            VkFramebufferCreateInfo info = VkFramebufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .renderPass(pass)
                    .pAttachments(stack.longs(views))
                    .width(width)
                    .height(height)
                    .layers(1);
            return vkCreateFramebuffer(device, info, null, created);
        });
        cleanup.defer(() -> vkDestroyFramebuffer(device, framebuffer, null));
        return framebuffer;
    }

    void begin(VkCommandBuffer commands, Screen.Image image, int background) {
        float alpha = Colors.alpha(background);
        clearColor
                .put(0, Colors.red(background) * alpha)
                .put(1, Colors.green(background) * alpha)
                .put(2, Colors.blue(background) * alpha)
                .put(3, alpha);
        size.set(image.width(), image.height());
        vkCmdBeginRenderPass(
                commands, beginInfo.renderPass(handle).framebuffer(image.framebuffer()), VK_SUBPASS_CONTENTS_INLINE);
    }

    private VkRenderPassCreateInfo describe(MemoryStack stack) {
        VkSubpassDependency.Buffer dependencies = VkSubpassDependency.calloc(2, stack);
        dependencies
                .get(0)
                .srcSubpass(VK_SUBPASS_EXTERNAL)
                .srcStageMask(NEIGHBOUR_STAGES)
                .srcAccessMask(VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT)
                .dstStageMask(VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT)
                .dstAccessMask(VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT);
        // Ends the final layout transition at a stage that a readback's barrier can start from.
        dependencies
                .get(1)
                .dstSubpass(VK_SUBPASS_EXTERNAL)
                .srcStageMask(VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT)
                .srcAccessMask(VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT)
                .dstStageMask(VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT);
        return VkRenderPassCreateInfo.calloc(stack)
                .sType$Default()
                .pAttachments(VkAttachmentDescription.calloc(1, stack)
                        .format(format)
                        .samples(VK_SAMPLE_COUNT_1_BIT)
                        .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                        .storeOp(VK_ATTACHMENT_STORE_OP_STORE)
                        .stencilLoadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                        .stencilStoreOp(VK_ATTACHMENT_STORE_OP_DONT_CARE)
                        .finalLayout(finalLayout))
                .pSubpasses(VkSubpassDescription.calloc(1, stack)
                        .colorAttachmentCount(1)
                        .pColorAttachments(VkAttachmentReference.calloc(1, stack)
                                .layout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL)))
                .pDependencies(dependencies);
    }
}
