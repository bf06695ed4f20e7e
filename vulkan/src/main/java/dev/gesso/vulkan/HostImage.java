package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.gesso.texture.Texture;
import java.util.Objects;

/**
 * An image of the host's, to show in an {@linkplain Texture#external external texture}. Its first row is the top one.
 *
 * <pre>{@code
 * Texture minimap = Texture.external(256, 256);
 * node.add(new RawImage(minimap));
 * renderer.bind(minimap, HostImage.of(view, VK_FORMAT_R8G8B8A8_SRGB, HostImage.Alpha.OPAQUE));
 * }</pre>
 *
 * <p>The renderer records no barrier for it. The host has it in the layout, with its writes visible to fragment shaders,
 * wherever the UI is drawn; if a {@code Mask} shows it, also wherever the UI is prepared.
 *
 * @param view a {@code VkImageView} of type 2D, with one sample and a float or normalized format
 * @param encoding what sampling the view gives. Values are shown from 0 to 1
 * @param layout the {@code VkImageLayout} that the image is in when it is sampled
 * @param sampler the host's {@code VkSampler}, or {@code VK_NULL_HANDLE} to go by the texture's filter and wrap mode
 */
public record HostImage(long view, ColorEncoding encoding, Alpha alpha, int layout, long sampler) {
    /** What an image's fourth channel means. */
    public enum Alpha {
        /** Nothing, as in most rendered scenes. */
        OPAQUE,
        /** Coverage that the colour has been multiplied by, as in a UI that was drawn to a clear image. */
        PREMULTIPLIED,
        /** Coverage that the colour has not been multiplied by, as in most image files. */
        STRAIGHT
    }

    /** Checks the values. The factory methods are the usual way to an image. */
    public HostImage {
        Objects.requireNonNull(encoding, "encoding");
        Objects.requireNonNull(alpha, "alpha");
        if (view == VK_NULL_HANDLE) {
            throw new IllegalArgumentException("The image view is VK_NULL_HANDLE; to show nothing, unbind the texture");
        }
        if (layout == VK_IMAGE_LAYOUT_UNDEFINED) {
            throw new IllegalArgumentException("An image cannot be sampled in VK_IMAGE_LAYOUT_UNDEFINED");
        }
    }

    /**
     * Describes a view with a UNORM or an sRGB format.
     *
     * @throws IllegalArgumentException for any other format, whose encoding must be stated
     */
    public static HostImage of(long view, int format, Alpha alpha) {
        return of(view, ColorEncoding.of(format), alpha);
    }

    /** Describes a view that gives values in an encoding when it is sampled. */
    public static HostImage of(long view, ColorEncoding encoding, Alpha alpha) {
        return new HostImage(view, encoding, alpha, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL, VK_NULL_HANDLE);
    }

    /** Returns this image in another layout. The default is {@code VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL}. */
    public HostImage withLayout(int imageLayout) {
        return new HostImage(view, encoding, alpha, imageLayout, sampler);
    }

    /** Returns this image with a sampler of the host's, which takes normalized coordinates and does not compare. */
    public HostImage withSampler(long hostSampler) {
        return new HostImage(view, encoding, alpha, layout, hostSampler);
    }
}
