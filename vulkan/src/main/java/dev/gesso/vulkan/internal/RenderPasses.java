package dev.gesso.vulkan.internal;

import static org.lwjgl.vulkan.VK10.*;

import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkSubpassDependency;
import org.lwjgl.vulkan.VkSubpassDescription;

/** Render passes of one subpass, which draws to one colour attachment of one sample and stores it. */
public final class RenderPasses {
    private RenderPasses() {}

    /** Creates a pass that lives until the cleanup runs. */
    public static long create(
            VkDevice device,
            int format,
            int loadOp,
            int initialLayout,
            int finalLayout,
            VkSubpassDependency.@Nullable Buffer dependencies,
            Cleanup cleanup) {
        long pass = Handles.create("vkCreateRenderPass", (stack, created) -> {
            VkRenderPassCreateInfo info = VkRenderPassCreateInfo.calloc(stack)
                    .sType$Default()
                    .pAttachments(VkAttachmentDescription.calloc(1, stack)
                            .format(format)
                            .samples(VK_SAMPLE_COUNT_1_BIT)
                            .loadOp(loadOp)
                            .storeOp(VK_ATTACHMENT_STORE_OP_STORE)
                            .stencilLoadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                            .stencilStoreOp(VK_ATTACHMENT_STORE_OP_DONT_CARE)
                            .initialLayout(initialLayout)
                            .finalLayout(finalLayout))
                    .pSubpasses(VkSubpassDescription.calloc(1, stack)
                            .colorAttachmentCount(1)
                            .pColorAttachments(VkAttachmentReference.calloc(1, stack)
                                    .layout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL)))
                    .pDependencies(dependencies);
            return vkCreateRenderPass(device, info, null, created);
        });
        cleanup.defer(() -> vkDestroyRenderPass(device, pass, null));
        return pass;
    }
}
