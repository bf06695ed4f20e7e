package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.ImageInfo;
import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.GpuImage;
import dev.gesso.vulkan.internal.Images;
import org.lwjgl.vulkan.VkDevice;

/** One of a UI's images on the device. Outside {@code prepare} it is always in the layout for sampling. */
final class ResidentImage implements Cleanup.Resource {
    static final int MASK_FORMAT = VK_FORMAT_R8_UNORM;

    /** Not sRGB: the pixels were premultiplied as gamma values, and are filtered as such. */
    private static final int COLOR_FORMAT = VK_FORMAT_R8G8B8A8_UNORM;

    final ImageInfo info;
    final int levels;
    final long handle;
    final long view;
    final long sampler;

    /** The layout as of the commands recorded so far. */
    int layout = VK_IMAGE_LAYOUT_UNDEFINED;

    private final VkDevice device;
    private final long[] framebuffers;
    private final Cleanup cleanup = new Cleanup();

    /** @param id the image's id, or that of the image which it stands in for */
    ResidentImage(Allocator allocator, Samplers samplers, int id, ImageInfo info) {
        this.info = info;
        boolean mask = id == DrawFormat.MASK_IMAGE;
        boolean oneChannel = mask || id == DrawFormat.GLYPH_IMAGE;
        device = allocator.device();
        levels = info.mipmaps() ? Integer.SIZE - Integer.numberOfLeadingZeros(info.width() | info.height()) : 1;
        sampler = samplers.forImage(info);
        framebuffers = new long[mask ? info.layers() : 0];
        int usage = VK_IMAGE_USAGE_SAMPLED_BIT
                | VK_IMAGE_USAGE_TRANSFER_DST_BIT
                | (levels > 1 ? VK_IMAGE_USAGE_TRANSFER_SRC_BIT : 0)
                | (mask ? VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT : 0);
        GpuImage image = cleanup.own(new GpuImage(
                allocator,
                info.width(),
                info.height(),
                oneChannel ? MASK_FORMAT : COLOR_FORMAT,
                VK_SAMPLE_COUNT_1_BIT,
                usage,
                new GpuImage.Shape(levels, info.layers(), oneChannel || id == DrawFormat.ATLAS_IMAGE)));
        image.name(
                switch (id) {
                    case DrawFormat.NO_IMAGE -> "placeholder";
                    case DrawFormat.ATLAS_IMAGE -> "atlas";
                    case DrawFormat.MASK_IMAGE -> "masks";
                    case DrawFormat.GLYPH_IMAGE -> "glyphs";
                    default -> "texture";
                });
        handle = image.handle();
        view = image.view();
    }

    /** Returns the framebuffer for one layer of the mask image. */
    long framebuffer(long renderPass, int layer) {
        if (framebuffers[layer] == VK_NULL_HANDLE) {
            long layerView = Images.createView(device, handle, MASK_FORMAT, GpuImage.Shape.PLAIN, layer);
            cleanup.defer(() -> vkDestroyImageView(device, layerView, null));
            framebuffers[layer] =
                    Images.createFramebuffer(device, renderPass, info.width(), info.height(), cleanup, layerView);
        }
        return framebuffers[layer];
    }

    @Override
    public void close() {
        cleanup.close();
    }
}
