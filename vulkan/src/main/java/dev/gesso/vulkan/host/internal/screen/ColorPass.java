package dev.gesso.vulkan.host.internal.screen;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.color.Colors;
import dev.gesso.vulkan.RenderTarget;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.RenderPasses;
import java.nio.FloatBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;
import org.lwjgl.vulkan.VkSubpassDependency;

/** A render pass that clears one image, draws to it, and leaves it ready to be presented or copied. */
public final class ColorPass {
    /** Where an image may be in use just before and after the pass. */
    public static final int NEIGHBOUR_STAGES =
            VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;

    private final int format;
    private final int finalLayout;
    private final long handle;
    private final VkClearValue.Buffer clear = VkClearValue.create(1);
    private final FloatBuffer clearColor = clear.color().float32();
    private final VkRenderPassBeginInfo beginInfo =
            VkRenderPassBeginInfo.create().sType$Default().clearValueCount(1).pClearValues(clear);
    private final VkExtent2D size = beginInfo.renderArea().extent();

    public ColorPass(VkDevice device, int format, int finalLayout, Cleanup cleanup) {
        this.format = format;
        this.finalLayout = finalLayout;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            handle = RenderPasses.create(
                    device,
                    format,
                    VK_ATTACHMENT_LOAD_OP_CLEAR,
                    VK_IMAGE_LAYOUT_UNDEFINED,
                    finalLayout,
                    dependencies(stack),
                    cleanup);
        }
    }

    public long handle() {
        return handle;
    }

    public int format() {
        return format;
    }

    public int finalLayout() {
        return finalLayout;
    }

    public RenderTarget target() {
        return RenderTarget.renderPass(handle, 0, format);
    }

    public void begin(VkCommandBuffer commands, Screen.Image image, int background) {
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

    private static VkSubpassDependency.Buffer dependencies(MemoryStack stack) {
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
        return dependencies;
    }
}
