package dev.gesso.vulkan.host;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.gesso.vulkan.ColorEncoding;
import dev.gesso.vulkan.RenderTarget;
import dev.gesso.vulkan.host.internal.device.Gpu;
import dev.gesso.vulkan.host.internal.screen.ColorPass;
import dev.gesso.vulkan.host.internal.screen.OffscreenImage;
import dev.gesso.vulkan.host.internal.screen.Screen;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.GpuImage;
import dev.gesso.vulkan.internal.Handles;
import dev.gesso.vulkan.internal.Images;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** A way in which an engine might hold its pass. Each starts from clear pixels, and says where to record the draws. */
interface TestPass {
    RenderTarget target();

    Screen.Image image();

    void record(VkCommandBuffer commands, Consumer<VkCommandBuffer> draws);

    default int finalLayout() {
        return VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
    }

    static GpuImage attachment(Gpu gpu, int size, int format, int samples, Cleanup cleanup) {
        int usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
        return cleanup.own(new GpuImage(gpu.allocator(), size, size, format, samples, usage));
    }

    /** The hosts' own render pass, in any format. */
    record Plain(RenderTarget target, Screen.Image image, ColorPass pass) implements TestPass {
        static Plain create(Gpu gpu, int size, int format, ColorEncoding encoding, Cleanup cleanup) {
            OffscreenImage screen = new OffscreenImage(gpu, format, cleanup);
            screen.resize(size, size);
            long pass = screen.pass().handle();
            RenderTarget target = encoding == null
                    ? RenderTarget.renderPass(pass, 0, format)
                    : RenderTarget.renderPass(pass, 0, format, encoding);
            return new Plain(target, screen.acquire(0), screen.pass());
        }

        @Override
        public void record(VkCommandBuffer commands, Consumer<VkCommandBuffer> draws) {
            pass.begin(commands, image, 0);
            draws.accept(commands);
            vkCmdEndRenderPass(commands);
        }

        @Override
        public int finalLayout() {
            return pass.finalLayout();
        }
    }

    /** The second subpass of a render pass, with four samples, resolved. */
    record Multisampled(RenderTarget target, Screen.Image image) implements TestPass {
        static Multisampled create(Gpu gpu, int size, int format, Cleanup cleanup) {
            GpuImage samples = attachment(gpu, size, format, VK_SAMPLE_COUNT_4_BIT, cleanup);
            GpuImage resolved = attachment(gpu, size, format, VK_SAMPLE_COUNT_1_BIT, cleanup);
            long pass = Handles.create(
                    "vkCreateRenderPass",
                    (stack, handle) -> vkCreateRenderPass(gpu.device(), describe(stack, format), null, handle));
            cleanup.defer(() -> vkDestroyRenderPass(gpu.device(), pass, null));
            long framebuffer =
                    Images.createFramebuffer(gpu.device(), pass, size, size, cleanup, samples.view(), resolved.view());
            return new Multisampled(
                    RenderTarget.renderPass(pass, 1, format).withSamples(4),
                    new Screen.Image(resolved.handle(), framebuffer, size, size, VK_NULL_HANDLE));
        }

        private static VkRenderPassCreateInfo describe(MemoryStack stack, int format) {
            int layout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
            VkAttachmentDescription.Buffer attachments = VkAttachmentDescription.calloc(2, stack);
            attachments.forEach(attachment -> attachment.format(format).finalLayout(layout));
            attachments.get(0).samples(VK_SAMPLE_COUNT_4_BIT).loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR);
            attachments.get(1).samples(VK_SAMPLE_COUNT_1_BIT).loadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE);
            attachments.forEach(attachment -> attachment.stencilLoadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE));
            VkSubpassDescription.Buffer subpasses = VkSubpassDescription.calloc(2, stack);
            subpasses
                    .get(1)
                    .colorAttachmentCount(1)
                    .pColorAttachments(
                            VkAttachmentReference.calloc(1, stack).attachment(0).layout(layout))
                    .pResolveAttachments(
                            VkAttachmentReference.calloc(1, stack).attachment(1).layout(layout));
            return VkRenderPassCreateInfo.calloc(stack)
                    .sType$Default()
                    .pAttachments(attachments)
                    .pSubpasses(subpasses);
        }

        @Override
        public void record(VkCommandBuffer commands, Consumer<VkCommandBuffer> draws) {
            try (MemoryStack stack = stackPush()) {
                VkRenderPassBeginInfo info = VkRenderPassBeginInfo.calloc(stack)
                        .sType$Default()
                        .renderPass(target.renderPass())
                        .framebuffer(image.framebuffer())
                        .renderArea(area -> area.extent().set(image.width(), image.height()))
                        .clearValueCount(1)
                        .pClearValues(VkClearValue.calloc(1, stack));
                vkCmdBeginRenderPass(commands, info, VK_SUBPASS_CONTENTS_INLINE);
            }
            vkCmdNextSubpass(commands, VK_SUBPASS_CONTENTS_INLINE);
            draws.accept(commands);
            vkCmdEndRenderPass(commands);
        }
    }
}
