package dev.gesso.vulkan.host;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.vulkan.VK13.*;

import dev.gesso.vulkan.RenderTarget;
import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.host.TestEngine.PassKind;
import dev.gesso.vulkan.host.internal.device.Gpu;
import dev.gesso.vulkan.host.internal.screen.ColorPass;
import dev.gesso.vulkan.host.internal.screen.Screen;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.GpuImage;
import dev.gesso.vulkan.internal.Handles;
import dev.gesso.vulkan.internal.Images;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.*;

/** A pass such as a 3D scene has: with depth and stencil, and perhaps a second colour attachment, which starts blue. */
final class ScenePass implements TestPass {
    private static final int COLOR_LAYOUT = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
    private static final int DEPTH_LAYOUT = VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;
    private static final int DEPTH_FORMAT = VK_FORMAT_D32_SFLOAT_S8_UINT;
    private static final int DEPTH_ASPECTS = VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT;

    private final Gpu gpu;
    private final TestEngine.Options options;
    private final List<GpuImage> colors = new ArrayList<>();
    private final long depthImage;
    private final long depthView;
    private final RenderTarget target;
    private long framebuffer;
    private long secondaryPool;

    ScenePass(Gpu gpu, TestEngine.Options options, Cleanup cleanup) {
        this.gpu = gpu;
        this.options = options;
        while (colors.size() < (options.extraAttachment ? 2 : 1)) {
            colors.add(TestPass.attachment(gpu, options.size, options.format, VK_SAMPLE_COUNT_1_BIT, cleanup));
        }
        depthImage = createDepthImage(cleanup);
        depthView = Handles.create("vkCreateImageView", (stack, handle) -> {
            VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(depthImage)
                    .viewType(VK_IMAGE_VIEW_TYPE_2D)
                    .format(DEPTH_FORMAT);
            info.subresourceRange().set(DEPTH_ASPECTS, 0, 1, 0, 1);
            return vkCreateImageView(gpu.device(), info, null, handle);
        });
        cleanup.defer(() -> vkDestroyImageView(gpu.device(), depthView, null));
        RenderTarget single = options.pass == PassKind.SECONDARY_COMMANDS
                ? RenderTarget.renderPass(createRenderPass(cleanup), 0, options.format)
                : RenderTarget.dynamicRendering(options.format).withDepthStencil(DEPTH_FORMAT, DEPTH_FORMAT);
        target = options.extraAttachment ? single.withExtraColorAttachments(options.format) : single;
    }

    @Override
    public RenderTarget target() {
        return target;
    }

    @Override
    public Screen.Image image() {
        long image = colors.get(options.attachmentToRead).handle();
        return new Screen.Image(image, framebuffer, options.size, options.size, VK_NULL_HANDLE);
    }

    @Override
    public void record(VkCommandBuffer commands, Consumer<VkCommandBuffer> draws) {
        try (MemoryStack stack = stackPush()) {
            VkImageMemoryBarrier.Buffer barriers = VkImageMemoryBarrier.calloc(colors.size() + 1, stack);
            VkClearValue.Buffer clears = VkClearValue.calloc(colors.size() + 1, stack);
            for (int i = 0; i < colors.size(); i++) {
                Images.transition(barriers.get(i), colors.get(i).handle(), VK_IMAGE_LAYOUT_UNDEFINED, COLOR_LAYOUT)
                        .srcAccessMask(VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT)
                        .dstAccessMask(VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT);
                clears.get(i).color().float32(2, (float) i).float32(3, (float) i);
            }
            Images.transition(barriers.get(colors.size()), depthImage, VK_IMAGE_LAYOUT_UNDEFINED, DEPTH_LAYOUT)
                    .srcAccessMask(VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT)
                    .dstAccessMask(VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT)
                    .subresourceRange()
                    .aspectMask(DEPTH_ASPECTS);
            clears.get(colors.size()).depthStencil().depth(options.clearDepth);
            int stages = ColorPass.NEIGHBOUR_STAGES
                    | VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT
                    | VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT;
            vkCmdPipelineBarrier(commands, stages, stages, 0, null, null, barriers);
            if (options.pass == PassKind.SECONDARY_COMMANDS) {
                recordThroughSecondary(stack, commands, clears, draws);
            } else if (options.pass == PassKind.DYNAMIC_RENDERING_KHR) {
                KHRDynamicRendering.vkCmdBeginRenderingKHR(commands, describeRendering(stack, clears));
                draws.accept(commands);
                KHRDynamicRendering.vkCmdEndRenderingKHR(commands);
            } else {
                vkCmdBeginRendering(commands, describeRendering(stack, clears));
                draws.accept(commands);
                vkCmdEndRendering(commands);
            }
        }
    }

    private VkRenderingInfo describeRendering(MemoryStack stack, VkClearValue.Buffer clears) {
        VkRenderingAttachmentInfo.Buffer all = VkRenderingAttachmentInfo.calloc(clears.limit(), stack);
        for (int i = 0; i < all.limit(); i++) {
            all.get(i)
                    .sType$Default()
                    .imageView(i < colors.size() ? colors.get(i).view() : depthView)
                    .imageLayout(i < colors.size() ? COLOR_LAYOUT : DEPTH_LAYOUT)
                    .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                    .clearValue(clears.get(i));
        }
        return VkRenderingInfo.calloc(stack)
                .sType$Default()
                .renderArea(area -> area.extent().set(options.size, options.size))
                .layerCount(1)
                .pDepthAttachment(all.get(colors.size()))
                .pStencilAttachment(all.get(colors.size()))
                .pColorAttachments(all.limit(colors.size()));
    }

    private void recordThroughSecondary(
            MemoryStack stack, VkCommandBuffer commands, VkClearValue.Buffer clears, Consumer<VkCommandBuffer> draws) {
        PointerBuffer handle = stack.mallocPointer(1);
        VkCommandBufferAllocateInfo request = VkCommandBufferAllocateInfo.calloc(stack)
                .sType$Default()
                .commandPool(secondaryPool)
                .level(VK_COMMAND_BUFFER_LEVEL_SECONDARY)
                .commandBufferCount(1);
        VulkanException.check(vkAllocateCommandBuffers(gpu.device(), request, handle), "vkAllocateCommandBuffers");
        VkCommandBuffer secondary = new VkCommandBuffer(handle.get(0), gpu.device());
        vkBeginCommandBuffer(
                secondary,
                VkCommandBufferBeginInfo.calloc(stack)
                        .sType$Default()
                        .flags(VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT)
                        .pInheritanceInfo(VkCommandBufferInheritanceInfo.calloc(stack)
                                .sType$Default()
                                .renderPass(target.renderPass())));
        draws.accept(secondary);
        vkEndCommandBuffer(secondary);

        VkRenderPassBeginInfo info = VkRenderPassBeginInfo.calloc(stack)
                .sType$Default()
                .renderPass(target.renderPass())
                .framebuffer(framebuffer)
                .renderArea(area -> area.extent().set(options.size, options.size))
                .clearValueCount(clears.limit())
                .pClearValues(clears);
        vkCmdBeginRenderPass(commands, info, VK_SUBPASS_CONTENTS_SECONDARY_COMMAND_BUFFERS);
        vkCmdExecuteCommands(commands, secondary);
        vkCmdEndRenderPass(commands);
    }

    private long createRenderPass(Cleanup cleanup) {
        VkDevice device = gpu.device();
        long pass = Handles.create("vkCreateRenderPass", (stack, handle) -> {
            VkAttachmentDescription.Buffer attachments = VkAttachmentDescription.calloc(colors.size() + 1, stack);
            VkAttachmentReference.Buffer references = VkAttachmentReference.calloc(colors.size() + 1, stack);
            for (int i = 0; i < attachments.limit(); i++) {
                int layout = i < colors.size() ? COLOR_LAYOUT : DEPTH_LAYOUT;
                attachments
                        .get(i)
                        .format(i < colors.size() ? options.format : DEPTH_FORMAT)
                        .samples(VK_SAMPLE_COUNT_1_BIT)
                        .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                        .stencilLoadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                        .initialLayout(layout)
                        .finalLayout(layout);
                references.get(i).set(i, layout);
            }
            VkRenderPassCreateInfo info = VkRenderPassCreateInfo.calloc(stack)
                    .sType$Default()
                    .pAttachments(attachments)
                    .pSubpasses(VkSubpassDescription.calloc(1, stack)
                            .pDepthStencilAttachment(references.get(colors.size()))
                            .colorAttachmentCount(colors.size())
                            .pColorAttachments(references));
            return vkCreateRenderPass(device, info, null, handle);
        });
        cleanup.defer(() -> vkDestroyRenderPass(device, pass, null));
        long[] views = LongStream.concat(colors.stream().mapToLong(GpuImage::view), LongStream.of(depthView))
                .toArray();
        framebuffer = Images.createFramebuffer(device, pass, options.size, options.size, cleanup, views);
        secondaryPool = Handles.create("vkCreateCommandPool", (stack, handle) -> {
            VkCommandPoolCreateInfo info =
                    VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(gpu.queueFamily());
            return vkCreateCommandPool(device, info, null, handle);
        });
        cleanup.defer(() -> vkDestroyCommandPool(device, secondaryPool, null));
        return pass;
    }

    private long createDepthImage(Cleanup cleanup) {
        long allocator = gpu.allocator().handle();
        PointerBuffer allocation = BufferUtils.createPointerBuffer(1);
        long depth = Handles.create("vmaCreateImage", (stack, handle) -> {
            VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(DEPTH_FORMAT)
                    .usage(VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
            info.mipLevels(1).arrayLayers(1).samples(VK_SAMPLE_COUNT_1_BIT);
            info.extent().set(options.size, options.size, 1);
            return vmaCreateImage(allocator, info, VmaAllocationCreateInfo.calloc(stack), handle, allocation, null);
        });
        cleanup.defer(() -> vmaDestroyImage(allocator, depth, allocation.get(0)));
        return depth;
    }
}
