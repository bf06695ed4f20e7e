package dev.gesso.frame;

import dev.gesso.texture.Texture;
import org.jspecify.annotations.Nullable;

/**
 * An image that a renderer keeps for a UI. {@link DrawFormat#ATLAS_IMAGE}, {@link DrawFormat#MASK_IMAGE} and {@link DrawFormat#GLYPH_IMAGE} are arrays,
 * within the sizes that Vulkan guarantees. The last two have one 8-bit channel; every other holds premultiplied RGBA8.
 *
 * @param mipmaps whether the renderer derives a full chain of smaller levels after each upload
 * @param external for an image that the renderer does not make, the {@linkplain Texture#original() original} texture that
 *     the host binds its own to; otherwise null
 */
public record ImageInfo(
        int width,
        int height,
        int layers,
        Texture.Filter filter,
        Texture.Wrap wrap,
        boolean mipmaps,
        @Nullable Texture external) {}
