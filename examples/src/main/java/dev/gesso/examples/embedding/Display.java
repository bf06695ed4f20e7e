package dev.gesso.examples.embedding;

import static dev.gesso.examples.embedding.Gpu.check;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK10.*;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2i;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** An sRGB swapchain of one fixed size. */
final class Display {
    static final int FORMAT = VK_FORMAT_B8G8R8A8_SRGB;
    static final long FOREVER = -1;

    private static final int SIZED_BY_SWAPCHAIN = -1;

    /** One of the swapchain's images, and the semaphore that presenting it waits for. */
    record Image(int index, Attachment color, long rendered) {}

    final int width;
    final int height;
    final List<Image> images = new ArrayList<>();

    private final Gpu gpu;
    private final Vector2i framebuffer;
    private final long swapchain;

    /** Whether the driver has said that the swapchain does not suit the window any more. */
    private boolean stale;

    private Display(Gpu gpu, VkSurfaceCapabilitiesKHR surface, int framebufferWidth, int framebufferHeight) {
        framebuffer = new Vector2i(framebufferWidth, framebufferHeight);
        this.gpu = gpu;
        width = surface.currentExtent().width();
        height = surface.currentExtent().height();
        try (MemoryStack stack = stackPush()) {
            swapchain = createSwapchain(stack, surface);
            int[] count = {0};
            check(vkGetSwapchainImagesKHR(gpu.device, swapchain, count, null));
            long[] handles = new long[count[0]];
            check(vkGetSwapchainImagesKHR(gpu.device, swapchain, count, handles));
            for (long image : handles) {
                images.add(new Image(images.size(), Attachment.of(gpu, image, FORMAT), gpu.createSemaphore()));
            }
        }
    }

    /** Makes a swapchain for a framebuffer, or returns null if the window has no pixels, as when it is minimised. */
    static @Nullable Display open(Gpu gpu, int width, int height) {
        try (MemoryStack stack = stackPush()) {
            var surface = VkSurfaceCapabilitiesKHR.calloc(stack);
            check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu.device.getPhysicalDevice(), gpu.surface, surface));
            VkExtent2D extent = surface.currentExtent();
            if (extent.width() == SIZED_BY_SWAPCHAIN) {
                extent.set(width, height);
            }
            return extent.width() == 0 || extent.height() == 0 ? null : new Display(gpu, surface, width, height);
        }
    }

    /** Returns whether the swapchain can go on serving a framebuffer. On Wayland only its size tells. */
    boolean suits(int framebufferWidth, int framebufferHeight) {
        return !stale && framebuffer.equals(framebufferWidth, framebufferHeight);
    }

    /** Returns the next image, or null if the swapchain is out of date. */
    @Nullable Image acquire(long semaphore) {
        int[] index = {0};
        int result = vkAcquireNextImageKHR(gpu.device, swapchain, FOREVER, semaphore, VK_NULL_HANDLE, index);
        note(result);
        return result == VK_ERROR_OUT_OF_DATE_KHR ? null : images.get(index[0]);
    }

    void present(Image image) {
        try (MemoryStack stack = stackPush()) {
            var info = VkPresentInfoKHR.calloc(stack)
                    .sType$Default()
                    .pWaitSemaphores(stack.longs(image.rendered()))
                    .swapchainCount(1)
                    .pSwapchains(stack.longs(swapchain))
                    .pImageIndices(stack.ints(image.index()));
            note(vkQueuePresentKHR(gpu.queue, info));
        }
    }

    /** Returns whether presenting waits for the display. On Wayland that wait could last as long as the window is hidden. */
    static boolean setsThePace() {
        return glfwGetPlatform() != GLFW_PLATFORM_WAYLAND;
    }

    private void note(int result) {
        if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR) {
            stale = true;
        } else {
            check(result);
        }
    }

    private long createSwapchain(MemoryStack stack, VkSurfaceCapabilitiesKHR surface) {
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
                .presentMode(setsThePace() ? VK_PRESENT_MODE_FIFO_KHR : VK_PRESENT_MODE_MAILBOX_KHR);
        return gpu.create(info, KHRSwapchain::vkCreateSwapchainKHR, KHRSwapchain::vkDestroySwapchainKHR);
    }
}
