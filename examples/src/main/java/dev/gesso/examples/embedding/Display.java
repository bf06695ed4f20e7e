package dev.gesso.examples.embedding;

import static dev.gesso.examples.embedding.Gpu.check;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK10.*;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** An sRGB swapchain of one fixed size, and the render pass that draws to it. */
final class Display {
    static final int FORMAT = VK_FORMAT_B8G8R8A8_SRGB;
    static final long FOREVER = -1;

    /** One of the swapchain's images, and the semaphore that presenting it waits for. */
    record Image(int index, long handle, long framebuffer, long rendered) {}

    final int width;
    final int height;
    final long renderPass;

    private final Gpu gpu;
    private final long swapchain;
    private final List<Image> images = new ArrayList<>();

    Display(Gpu gpu, long window) {
        this.gpu = gpu;
        int[] pixelsWide = {0};
        int[] pixelsHigh = {0};
        glfwGetFramebufferSize(window, pixelsWide, pixelsHigh);
        width = pixelsWide[0];
        height = pixelsHigh[0];
        try (MemoryStack stack = stackPush()) {
            renderPass = createRenderPass(stack);
            swapchain = createSwapchain(stack);
            int[] count = {0};
            check(vkGetSwapchainImagesKHR(gpu.device, swapchain, count, null));
            long[] handles = new long[count[0]];
            check(vkGetSwapchainImagesKHR(gpu.device, swapchain, count, handles));
            for (long image : handles) {
                images.add(new Image(images.size(), image, createFramebuffer(stack, image), gpu.createSemaphore()));
            }
        }
    }

    Image acquire(long semaphore) {
        int[] index = {0};
        check(vkAcquireNextImageKHR(gpu.device, swapchain, FOREVER, semaphore, VK_NULL_HANDLE, index));
        return images.get(index[0]);
    }

    void beginPass(VkCommandBuffer commands, Image image) {
        try (MemoryStack stack = stackPush()) {
            var info = VkRenderPassBeginInfo.calloc(stack).sType$Default().renderPass(renderPass);
            info.framebuffer(image.framebuffer()).renderArea().extent().set(width, height);
            vkCmdBeginRenderPass(commands, info, VK_SUBPASS_CONTENTS_INLINE);
        }
    }

    void present(Image image) {
        try (MemoryStack stack = stackPush()) {
            var info = VkPresentInfoKHR.calloc(stack)
                    .sType$Default()
                    .pWaitSemaphores(stack.longs(image.rendered()))
                    .swapchainCount(1)
                    .pSwapchains(stack.longs(swapchain))
                    .pImageIndices(stack.ints(image.index()));
            check(vkQueuePresentKHR(gpu.queue, info));
        }
    }

    private long createRenderPass(MemoryStack stack) {
        var attachment = VkAttachmentDescription.calloc(1, stack)
                .format(FORMAT)
                .samples(VK_SAMPLE_COUNT_1_BIT)
                .loadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                .stencilLoadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                .finalLayout(VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
        var color = VkAttachmentReference.calloc(1, stack).layout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
        var subpass =
                VkSubpassDescription.calloc(1, stack).colorAttachmentCount(1).pColorAttachments(color);
        int output = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
        int write = VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT;
        var dependencies = VkSubpassDependency.calloc(2, stack);
        dependencies
                .get(0)
                .set(VK_SUBPASS_EXTERNAL, 0, output, output, write, write | VK_ACCESS_COLOR_ATTACHMENT_READ_BIT, 0);
        dependencies.get(1).set(0, VK_SUBPASS_EXTERNAL, output, output, write, 0, 0);
        var info = VkRenderPassCreateInfo.calloc(stack).sType$Default();
        info.pAttachments(attachment).pSubpasses(subpass).pDependencies(dependencies);
        return gpu.create(out -> vkCreateRenderPass(gpu.device, info, null, out), VK10::vkDestroyRenderPass);
    }

    private long createSwapchain(MemoryStack stack) {
        var surface = VkSurfaceCapabilitiesKHR.malloc(stack);
        check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu.device.getPhysicalDevice(), gpu.surface, surface));
        var info = VkSwapchainCreateInfoKHR.calloc(stack)
                .sType$Default()
                .surface(gpu.surface)
                .minImageCount(surface.minImageCount())
                .imageFormat(FORMAT)
                .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                .imageExtent(extent -> extent.set(width, height))
                .imageArrayLayers(1)
                .imageUsage(VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT)
                .preTransform(surface.currentTransform())
                .compositeAlpha(VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR)
                .presentMode(VK_PRESENT_MODE_FIFO_KHR);
        return gpu.create(
                out -> vkCreateSwapchainKHR(gpu.device, info, null, out), KHRSwapchain::vkDestroySwapchainKHR);
    }

    private long createFramebuffer(MemoryStack stack, long image) {
        var viewInfo = VkImageViewCreateInfo.calloc(stack).sType$Default();
        viewInfo.image(image).viewType(VK_IMAGE_VIEW_TYPE_2D).format(FORMAT);
        viewInfo.subresourceRange().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
        long view = gpu.create(out -> vkCreateImageView(gpu.device, viewInfo, null, out), VK10::vkDestroyImageView);
        var info = VkFramebufferCreateInfo.calloc(stack).sType$Default().renderPass(renderPass);
        info.pAttachments(stack.longs(view)).width(width).height(height).layers(1);
        return gpu.create(out -> vkCreateFramebuffer(gpu.device, info, null, out), VK10::vkDestroyFramebuffer);
    }
}
