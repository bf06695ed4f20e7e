package dev.gesso.vulkan.host.internal.screen;

import static dev.gesso.vulkan.error.VulkanException.check;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.host.internal.device.Gpu;
import dev.gesso.vulkan.host.internal.device.Submission;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.Enumerations;
import dev.gesso.vulkan.internal.Handles;
import dev.gesso.vulkan.internal.Images;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/**
 * A window's images, remade when its size or vsync changes.
 *
 * <p>The semaphore that acquiring signals belongs to a frame slot, whose fence proves it free. The one that presenting
 * waits for belongs to an image, since only acquiring that image again proves the same.
 */
public final class Swapchain implements Screen {
    private static final int SIZED_BY_SWAPCHAIN = -1;
    private static final long HIDDEN_WAIT_NANOS = 250_000_000;

    private final Gpu gpu;
    private final VkDevice device;
    private final VkPhysicalDevice physicalDevice;
    private final long surface;
    private final boolean fifoBlocksWhileHidden;
    private final ColorPass pass;
    private final long[] acquired = new long[FRAMES_IN_FLIGHT];
    private final List<Image> images = new ArrayList<>();
    private final Cleanup imageObjects = new Cleanup();

    private final LongBuffer handle = BufferUtils.createLongBuffer(1);
    private final IntBuffer index = BufferUtils.createIntBuffer(1);
    private final LongBuffer rendered = BufferUtils.createLongBuffer(1);

    /** A field, since its extents do not keep its memory alive. */
    private final VkSurfaceCapabilitiesKHR capabilities = VkSurfaceCapabilitiesKHR.create();

    private final VkPresentInfoKHR presentInfo = VkPresentInfoKHR.create()
            .sType$Default()
            .pWaitSemaphores(rendered)
            .swapchainCount(1)
            .pSwapchains(handle)
            .pImageIndices(index);

    private int width;
    private int height;
    private boolean vsync;
    private int presentMode = VK_PRESENT_MODE_FIFO_KHR;
    private boolean stale = true;

    public Swapchain(Gpu gpu, long surface, boolean fifoBlocksWhileHidden, Cleanup cleanup) {
        this.fifoBlocksWhileHidden = fifoBlocksWhileHidden;
        this.gpu = gpu;
        this.surface = surface;
        device = gpu.device();
        physicalDevice = device.getPhysicalDevice();
        pass = new ColorPass(device, chooseFormat(), VK_IMAGE_LAYOUT_PRESENT_SRC_KHR, cleanup);
        Arrays.setAll(acquired, slot -> createSemaphore(cleanup));
        cleanup.defer(() -> {
            imageObjects.close();
            vkDestroySwapchainKHR(device, handle.get(0), null);
        });
    }

    /** Says what the next image should be like. A size of 0 means that the window cannot be seen. */
    public void request(int newWidth, int newHeight, boolean newVsync) {
        stale |= newWidth != width || newHeight != height || newVsync != vsync;
        width = newWidth;
        height = newHeight;
        vsync = newVsync;
    }

    public int presentMode() {
        return presentMode;
    }

    public boolean isReadable() {
        return (capabilities().supportedUsageFlags() & VK_IMAGE_USAGE_TRANSFER_SRC_BIT) != 0;
    }

    @Override
    public ColorPass pass() {
        return pass;
    }

    @Override
    public @Nullable Image acquire(int slot) {
        // A swapchain can be found out of date here, and then a new one usually serves the same frame.
        for (int attempt = 0; attempt < 2; attempt++) {
            if (stale && !recreate()) {
                return null;
            }
            long timeout = fifoBlocksWhileHidden ? HIDDEN_WAIT_NANOS : Submission.NO_TIMEOUT;
            int result = vkAcquireNextImageKHR(device, handle.get(0), timeout, acquired[slot], VK_NULL_HANDLE, index);
            if (result == VK_TIMEOUT || result == VK_NOT_READY) {
                return null;
            }
            if (succeeded(result, "vkAcquireNextImageKHR")) {
                return images.get(index.get(0));
            }
        }
        return null;
    }

    @Override
    public long acquired(int slot) {
        return acquired[slot];
    }

    @Override
    public void present() {
        rendered.put(0, images.get(index.get(0)).rendered());
        succeeded(vkQueuePresentKHR(gpu.queue(), presentInfo), "vkQueuePresentKHR");
    }

    private boolean succeeded(int result, String call) {
        stale |= result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR;
        if (result == VK_ERROR_OUT_OF_DATE_KHR) {
            return false;
        }
        check(result, call);
        return true;
    }

    private boolean recreate() {
        if (width == 0 || height == 0) {
            return false;
        }
        VkExtent2D extent = capabilities().currentExtent();
        if (extent.width() == SIZED_BY_SWAPCHAIN) {
            VkExtent2D min = capabilities.minImageExtent();
            VkExtent2D max = capabilities.maxImageExtent();
            extent.set(
                    Math.min(Math.max(width, min.width()), max.width()),
                    Math.min(Math.max(height, min.height()), max.height()));
        }
        if (extent.width() == 0 || extent.height() == 0) {
            return false;
        }

        presentMode = choosePresentMode();
        gpu.waitIdle();
        images.clear();
        imageObjects.close();
        long old = handle.get(0);
        handle.put(0, VK_NULL_HANDLE);
        try {
            handle.put(0, create(extent, old));
        } finally {
            vkDestroySwapchainKHR(device, old, null);
        }
        wrapImages(extent.width(), extent.height());
        stale = false;
        return true;
    }

    private long create(VkExtent2D extent, long old) {
        int maxImages = capabilities.maxImageCount() == 0 ? Integer.MAX_VALUE : capabilities.maxImageCount();
        int usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
        return Handles.create("vkCreateSwapchainKHR", (stack, created) -> {
            // Of each set of flags the lowest is the plainest: no rotation, and an opaque window.
            VkSwapchainCreateInfoKHR info = VkSwapchainCreateInfoKHR.calloc(stack)
                    .sType$Default()
                    .surface(surface)
                    .minImageCount(Math.min(capabilities.minImageCount() + 1, maxImages))
                    .imageFormat(pass.format())
                    .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                    .imageExtent(extent)
                    .imageArrayLayers(1)
                    .imageUsage(usage & capabilities.supportedUsageFlags())
                    .preTransform(Integer.lowestOneBit(capabilities.supportedTransforms()))
                    .compositeAlpha(Integer.lowestOneBit(capabilities.supportedCompositeAlpha()))
                    .presentMode(presentMode)
                    // So that a screenshot includes what other windows cover.
                    .clipped(false)
                    .oldSwapchain(old);
            return vkCreateSwapchainKHR(device, info, null, created);
        });
    }

    private void wrapImages(int imageWidth, int imageHeight) {
        LongBuffer handles = Enumerations.list(
                "vkGetSwapchainImagesKHR",
                BufferUtils::createLongBuffer,
                (count, items) -> vkGetSwapchainImagesKHR(device, handle.get(0), count, items));
        while (handles.hasRemaining()) {
            long image = handles.get();
            long view = Images.createView(device, image, pass.format());
            imageObjects.defer(() -> vkDestroyImageView(device, view, null));
            long framebuffer =
                    Images.createFramebuffer(device, pass.handle(), imageWidth, imageHeight, imageObjects, view);
            images.add(new Image(image, framebuffer, imageWidth, imageHeight, createSemaphore(imageObjects)));
        }
    }

    private VkSurfaceCapabilitiesKHR capabilities() {
        check(
                vkGetPhysicalDeviceSurfaceCapabilitiesKHR(physicalDevice, surface, capabilities),
                "vkGetPhysicalDeviceSurfaceCapabilitiesKHR");
        return capabilities;
    }

    /** UNORM, so that a window blends as an offscreen image does. */
    private int chooseFormat() {
        VkSurfaceFormatKHR.Buffer formats = Enumerations.list(
                "vkGetPhysicalDeviceSurfaceFormatsKHR",
                VkSurfaceFormatKHR::create,
                (count, items) -> vkGetPhysicalDeviceSurfaceFormatsKHR(physicalDevice, surface, count, items));
        return formats.stream()
                .filter(offered -> offered.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                .mapToInt(VkSurfaceFormatKHR::format)
                .filter(format -> format == VK_FORMAT_B8G8R8A8_UNORM || format == VK_FORMAT_R8G8B8A8_UNORM)
                .findFirst()
                .orElseThrow(() ->
                        new VulkanException("The window offers no 8-bit UNORM format", VK_ERROR_FORMAT_NOT_SUPPORTED));
    }

    private int choosePresentMode() {
        IntBuffer modes = Enumerations.list(
                "vkGetPhysicalDeviceSurfacePresentModesKHR",
                BufferUtils::createIntBuffer,
                (count, items) -> vkGetPhysicalDeviceSurfacePresentModesKHR(physicalDevice, surface, count, items));
        // A mailbox does not tear either, but it sets no pace.
        IntStream untorn = fifoBlocksWhileHidden ? IntStream.of(VK_PRESENT_MODE_MAILBOX_KHR) : IntStream.empty();
        IntStream wanted = vsync ? untorn : IntStream.of(VK_PRESENT_MODE_IMMEDIATE_KHR, VK_PRESENT_MODE_MAILBOX_KHR);
        return wanted.filter(mode -> IntStream.range(0, modes.limit()).anyMatch(i -> modes.get(i) == mode))
                .findFirst()
                .orElse(VK_PRESENT_MODE_FIFO_KHR);
    }

    private long createSemaphore(Cleanup owner) {
        long semaphore = Handles.create(
                "vkCreateSemaphore",
                (stack, created) -> vkCreateSemaphore(
                        device, VkSemaphoreCreateInfo.calloc(stack).sType$Default(), null, created));
        owner.defer(() -> vkDestroySemaphore(device, semaphore, null));
        return semaphore;
    }
}
