package dev.gesso.examples.embedding;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import java.util.function.ToLongFunction;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** An image to draw to, and its view. */
record Attachment(long handle, long view, int format) {
    /** Every device can multisample this one. */
    static final int DEPTH_FORMAT = VK_FORMAT_D16_UNORM;

    /** Gives a view to an image that exists. */
    static Attachment of(Gpu gpu, long image, int format) {
        try (MemoryStack stack = stackPush()) {
            var info = VkImageViewCreateInfo.calloc(stack).sType$Default();
            info.image(image).viewType(VK_IMAGE_VIEW_TYPE_2D).format(format);
            info.subresourceRange().set(aspectOf(format), 0, 1, 0, 1);
            long view = gpu.create(info, VK10::vkCreateImageView, VK10::vkDestroyImageView);
            return new Attachment(image, view, format);
        }
    }

    /** Makes an image with an engine's way of finding it memory. If it has one sample, shaders can read it. */
    static Attachment create(
            Gpu gpu, ToLongFunction<VkImageCreateInfo> allocator, int width, int height, int format, int samples) {
        int usage = format == DEPTH_FORMAT
                ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
        try (MemoryStack stack = stackPush()) {
            var info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(format)
                    .extent(extent -> extent.set(width, height, 1))
                    .mipLevels(1)
                    .arrayLayers(1)
                    .samples(samples)
                    .usage(samples == 1 ? usage | VK_IMAGE_USAGE_SAMPLED_BIT : usage);
            return of(gpu, allocator.applyAsLong(info), format);
        }
    }

    static int aspectOf(int format) {
        return format == DEPTH_FORMAT ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    }
}
