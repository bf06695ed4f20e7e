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

/** An sRGB swapchain of one fixed size. */
final class Display {
    static final int FORMAT = VK_FORMAT_B8G8R8A8_SRGB;
    static final long FOREVER = -1;

    /** One of the swapchain's images, and the semaphore that presenting it waits for. */
    record Image(int index, Attachment color, long rendered) {}

    final int width;
    final int height;
    final List<Image> images = new ArrayList<>();

    private final Gpu gpu;
    private final long swapchain;

    Display(Gpu gpu, long window) {
        this.gpu = gpu;
        int[] pixelsWide = {0};
        int[] pixelsHigh = {0};
        glfwGetFramebufferSize(window, pixelsWide, pixelsHigh);
        width = pixelsWide[0];
        height = pixelsHigh[0];
        try (MemoryStack stack = stackPush()) {
            swapchain = createSwapchain(stack);
            int[] count = {0};
            check(vkGetSwapchainImagesKHR(gpu.device, swapchain, count, null));
            long[] handles = new long[count[0]];
            check(vkGetSwapchainImagesKHR(gpu.device, swapchain, count, handles));
            for (long image : handles) {
                images.add(new Image(images.size(), Attachment.of(gpu, image, FORMAT), gpu.createSemaphore()));
            }
        }
    }

    Image acquire(long semaphore) {
        int[] index = {0};
        check(vkAcquireNextImageKHR(gpu.device, swapchain, FOREVER, semaphore, VK_NULL_HANDLE, index));
        return images.get(index[0]);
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
}
