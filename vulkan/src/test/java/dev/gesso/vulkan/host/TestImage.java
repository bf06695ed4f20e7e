package dev.gesso.vulkan.host;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.RenderTarget;
import dev.gesso.vulkan.host.internal.device.Gpu;
import dev.gesso.vulkan.host.internal.screen.ColorPass;
import dev.gesso.vulkan.host.internal.screen.Screen;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.GpuImage;
import dev.gesso.vulkan.internal.Images;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** An image that a test's engine draws to, and then leaves in a layout for sampling. */
public final class TestImage implements AutoCloseable {
    private static final int DRAWN = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
    private static final int DRAWING = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
    private static final int SAMPLING = VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT;

    final Cleanup cleanup = new Cleanup();

    private final GpuImage image;
    private final ColorPass pass;
    private final Screen.Image screen;
    private final int layout;

    TestImage(Gpu gpu, int size, int format, int layout) {
        this.layout = layout;
        int usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT;
        image = cleanup.own(new GpuImage(gpu.allocator(), size, size, format, VK_SAMPLE_COUNT_1_BIT, usage));
        pass = new ColorPass(gpu.device(), format, DRAWN, cleanup);
        long framebuffer = Images.createFramebuffer(gpu.device(), pass.handle(), size, size, cleanup, image.view());
        screen = new Screen.Image(image.handle(), framebuffer, size, size, VK_NULL_HANDLE);
    }

    public long view() {
        return image.view();
    }

    public RenderTarget target() {
        return pass.target();
    }

    /** Fills the image with the values that sampling it will give. */
    public void fill(VkCommandBuffer commands, float... rgba) {
        draw(commands, () -> {
            try (MemoryStack stack = stackPush()) {
                VkClearAttachment.Buffer color =
                        VkClearAttachment.calloc(1, stack).aspectMask(VK_IMAGE_ASPECT_COLOR_BIT);
                color.clearValue().color().float32().put(rgba);
                VkClearRect.Buffer all = VkClearRect.calloc(1, stack).layerCount(1);
                all.rect().extent().set(screen.width(), screen.height());
                vkCmdClearAttachments(commands, color, all);
            }
        });
    }

    /** Records a pass that starts from clear pixels. */
    public void draw(VkCommandBuffer commands, Runnable draws) {
        vkCmdPipelineBarrier(commands, SAMPLING, DRAWING, 0, null, null, null);
        pass.begin(commands, screen, 0);
        draws.run();
        vkCmdEndRenderPass(commands);
        try (MemoryStack stack = stackPush()) {
            VkImageMemoryBarrier.Buffer barrier = VkImageMemoryBarrier.calloc(1, stack);
            Images.transition(barrier.get(0), image.handle(), DRAWN, layout)
                    .srcAccessMask(VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT)
                    .dstAccessMask(VK_ACCESS_SHADER_READ_BIT);
            vkCmdPipelineBarrier(commands, DRAWING, SAMPLING, 0, null, null, barrier);
        }
    }

    @Override
    public void close() {
        cleanup.close();
    }
}
