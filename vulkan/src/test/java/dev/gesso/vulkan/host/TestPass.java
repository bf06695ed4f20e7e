package dev.gesso.vulkan.host;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.vulkan.VK13.*;

import dev.gesso.vulkan.ColorEncoding;
import dev.gesso.vulkan.RenderTarget;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.GpuImage;
import dev.gesso.vulkan.internal.Handles;
import dev.gesso.vulkan.internal.Images;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.*;

/** A way in which an engine might hold its pass. Each starts from clear pixels. */
interface TestPass {
    RenderTarget target();

    Screen.Image image();

    void record(VkCommandBuffer commands, Runnable draws);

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
        public void record(VkCommandBuffer commands, Runnable draws) {
            pass.begin(commands, image, 0);
            draws.run();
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
        public void record(VkCommandBuffer commands, Runnable draws) {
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
            draws.run();
            vkCmdEndRenderPass(commands);
        }
    }

    /** Vulkan 1.3's dynamic rendering, with a depth buffer that would hide anything tested against it. */
    record Dynamic(RenderTarget target, Screen.Image image, long view, long depthImage, long depthView)
            implements TestPass {
        private static final int DEPTH_LAYOUT = VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;

        static Dynamic create(Gpu gpu, int size, int format, Cleanup cleanup) {
            GpuImage color = attachment(gpu, size, format, VK_SAMPLE_COUNT_1_BIT, cleanup);
            long depth = createDepthImage(gpu, size, cleanup);
            long depthView = Handles.create("vkCreateImageView", (stack, handle) -> {
                VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack)
                        .sType$Default()
                        .image(depth)
                        .viewType(VK_IMAGE_VIEW_TYPE_2D)
                        .format(VK_FORMAT_D16_UNORM);
                info.subresourceRange().set(VK_IMAGE_ASPECT_DEPTH_BIT, 0, 1, 0, 1);
                return vkCreateImageView(gpu.device(), info, null, handle);
            });
            cleanup.defer(() -> vkDestroyImageView(gpu.device(), depthView, null));
            return new Dynamic(
                    RenderTarget.dynamicRendering(format).withDepthStencil(VK_FORMAT_D16_UNORM, VK_FORMAT_UNDEFINED),
                    new Screen.Image(color.handle(), VK_NULL_HANDLE, size, size, VK_NULL_HANDLE),
                    color.view(),
                    depth,
                    depthView);
        }

        private static long createDepthImage(Gpu gpu, int size, Cleanup cleanup) {
            PointerBuffer allocation = BufferUtils.createPointerBuffer(1);
            long depth = Handles.create("vmaCreateImage", (stack, handle) -> {
                VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                        .sType$Default()
                        .imageType(VK_IMAGE_TYPE_2D)
                        .format(VK_FORMAT_D16_UNORM);
                info.usage(VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT).extent().set(size, size, 1);
                info.mipLevels(1).arrayLayers(1).samples(VK_SAMPLE_COUNT_1_BIT);
                return vmaCreateImage(
                        gpu.allocator().handle(),
                        info,
                        VmaAllocationCreateInfo.calloc(stack),
                        handle,
                        allocation,
                        null);
            });
            cleanup.defer(() -> vmaDestroyImage(gpu.allocator().handle(), depth, allocation.get(0)));
            return depth;
        }

        @Override
        public void record(VkCommandBuffer commands, Runnable draws) {
            int layout = finalLayout();
            try (MemoryStack stack = stackPush()) {
                VkImageMemoryBarrier.Buffer barrier = VkImageMemoryBarrier.calloc(2, stack);
                Images.transition(barrier.get(0), image.handle(), VK_IMAGE_LAYOUT_UNDEFINED, layout)
                        .dstAccessMask(VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT);
                Images.transition(barrier.get(1), depthImage, VK_IMAGE_LAYOUT_UNDEFINED, DEPTH_LAYOUT)
                        .dstAccessMask(VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT)
                        .subresourceRange()
                        .aspectMask(VK_IMAGE_ASPECT_DEPTH_BIT);
                int stages = ColorPass.NEIGHBOUR_STAGES | VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT;
                vkCmdPipelineBarrier(commands, stages, stages, 0, null, null, barrier);
                vkCmdBeginRendering(
                        commands,
                        VkRenderingInfo.calloc(stack)
                                .sType$Default()
                                .renderArea(area -> area.extent().set(image.width(), image.height()))
                                .layerCount(1)
                                .pDepthAttachment(VkRenderingAttachmentInfo.calloc(stack)
                                        .sType$Default()
                                        .imageView(depthView)
                                        .imageLayout(DEPTH_LAYOUT)
                                        .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR))
                                .pColorAttachments(VkRenderingAttachmentInfo.calloc(1, stack)
                                        .sType$Default()
                                        .imageView(view)
                                        .imageLayout(layout)
                                        .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)));
            }
            draws.run();
            vkCmdEndRendering(commands);
        }
    }
}
