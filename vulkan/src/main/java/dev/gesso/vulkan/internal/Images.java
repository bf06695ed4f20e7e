package dev.gesso.vulkan.internal;

import static org.lwjgl.vulkan.VK10.*;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** Views and framebuffers of 2D colour images, and barriers and copies that cover one of a single level and layer. */
public final class Images {
    private Images() {}

    public static long createView(VkDevice device, long image, int format) {
        return createView(device, image, format, GpuImage.Shape.PLAIN, 0);
    }

    /** Creates a view of as many levels and layers as the shape has. */
    public static long createView(VkDevice device, long image, int format, GpuImage.Shape shape, int firstLayer) {
        return Handles.create("vkCreateImageView", (stack, handle) -> {
            VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(image)
                    .viewType(shape.array() ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D)
                    .format(format)
                    .subresourceRange(range ->
                            range.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, shape.levels(), firstLayer, shape.layers()));
            return vkCreateImageView(device, info, null, handle);
        });
    }

    public static long createFramebuffer(
            VkDevice device, long pass, int width, int height, Cleanup cleanup, long... views) {
        long framebuffer = Handles.create("vkCreateFramebuffer", (stack, created) -> {
            VkFramebufferCreateInfo info = VkFramebufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .renderPass(pass)
                    .pAttachments(stack.longs(views))
                    .width(width)
                    .height(height)
                    .layers(1);
            return vkCreateFramebuffer(device, info, null, created);
        });
        cleanup.defer(() -> vkDestroyFramebuffer(device, framebuffer, null));
        return framebuffer;
    }

    /** Fills in a barrier but for its access masks. */
    public static VkImageMemoryBarrier transition(VkImageMemoryBarrier barrier, long image, int from, int to) {
        return barrier.sType$Default()
                .image(image)
                .oldLayout(from)
                .newLayout(to)
                .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                .subresourceRange(Images::whole);
    }

    /** Returns the region for a copy to or from tightly packed rows. */
    public static VkBufferImageCopy.Buffer copyRegion(MemoryStack stack, long bufferOffset, int width, int height) {
        return VkBufferImageCopy.calloc(1, stack)
                .bufferOffset(bufferOffset)
                .imageSubresource(layers -> layers.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1))
                .imageExtent(extent -> extent.set(width, height, 1));
    }

    private static void whole(VkImageSubresourceRange range) {
        range.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
    }
}
