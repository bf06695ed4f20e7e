package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.FramePacket;
import dev.gesso.frame.GlyphUploads;
import dev.gesso.frame.ImageChanges;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent3D;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkImageSubresourceLayers;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkOffset3D;

/**
 * Records a packet's changes to images. All its copies lie between two barriers, so that the GPU may overlap them, and
 * mipmaps add one barrier for each level, however many images have them.
 */
final class ImageUploader {
    private static final int WRITTEN = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
    private static final int READ = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    private static final int SAMPLED = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;

    private final ImageBarriers barriers = new ImageBarriers();
    private final List<ResidentImage> opened = new ArrayList<>();

    private final List<ResidentImage> toClear = new ArrayList<>();
    private final VkClearColorValue clearColor = VkClearColorValue.create();
    private final VkImageSubresourceRange firstLevel =
            VkImageSubresourceRange.create().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
    private final VkBufferImageCopy.Buffer copy = VkBufferImageCopy.create(1);
    private final VkImageSubresourceLayers copyLayer = copy.imageSubresource();
    private final VkOffset3D copyOffset = copy.imageOffset();
    private final VkExtent3D copyExtent = copy.imageExtent();

    private final VkImageBlit.Buffer blit = VkImageBlit.create(1);
    private final VkImageSubresourceLayers largerLevel = blit.srcSubresource();
    private final VkImageSubresourceLayers smallerLevel = blit.dstSubresource();
    private final VkOffset3D largerSize = blit.srcOffsets(1);
    private final VkOffset3D smallerSize = blit.dstOffsets(1);

    void apply(
            VkCommandBuffer commands, FramePacket packet, ImageTable images, Frame frame, RenderStatistics statistics) {
        ImageChanges changes = packet.images();
        try {
            images.replace(packet, frame, this);
            for (int i = 0; i < changes.uploadCount(); i++) {
                ResidentImage image = images.find(changes.upload(i).imageId());
                if (image != null) {
                    open(image);
                }
            }
            if (packet.glyphs().count() > 0) {
                open(images.get(DrawFormat.GLYPH_IMAGE));
            }
            barriers.record(commands);
            for (int i = 0; i < toClear.size(); i++) {
                vkCmdClearColorImage(commands, toClear.get(i).handle, WRITTEN, clearColor, firstLevel);
            }
            if (packet.glyphs().count() > 0) {
                copy(commands, packet.glyphs(), images.get(DrawFormat.GLYPH_IMAGE), frame.staging);
                statistics.textureBytes += packet.glyphs().texels().remaining();
            }
            for (int i = 0; i < changes.uploadCount(); i++) {
                ImageChanges.Upload upload = changes.upload(i);
                ResidentImage image = images.find(upload.imageId());
                if (image != null) {
                    copy(commands, upload, image, frame.staging);
                    statistics.textureBytes += (long) upload.width() * upload.height() * Integer.BYTES;
                }
            }
            deriveMipmaps(commands);
            finish(commands);
        } finally {
            opened.clear();
            toClear.clear();
            barriers.clear();
        }
    }

    /** Has the first barrier make an image writable, after the earlier frames that sample it. Its contents are kept. */
    void open(ResidentImage image) {
        if (image.layout != WRITTEN) {
            barriers.add(image, WRITTEN);
            opened.add(image);
        }
    }

    /** Has an image that is open made transparent. */
    void clear(ResidentImage image) {
        toClear.add(image);
    }

    private void copy(VkCommandBuffer commands, ImageChanges.Upload upload, ResidentImage image, Staging staging) {
        copy.bufferOffset(staging.writeRows(
                upload.pixels(), upload.firstByte(), upload.stride(), upload.width() * Integer.BYTES, upload.height()));
        copyLayer.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, upload.layer(), 1);
        copyOffset.set(upload.imageLeft(), upload.imageTop(), 0);
        copyExtent.set(upload.width(), upload.height(), 1);
        vkCmdCopyBufferToImage(commands, staging.buffer(), image.handle, WRITTEN, copy);
    }

    private void copy(VkCommandBuffer commands, GlyphUploads glyphs, ResidentImage image, Staging staging) {
        int offset = staging.write(glyphs.texels());
        for (int i = 0; i < glyphs.count(); i++) {
            copy.bufferOffset(offset);
            copyLayer.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, glyphs.layer(i), 1);
            copyOffset.set(glyphs.left(i), glyphs.top(i), 0);
            copyExtent.set(glyphs.width(i), glyphs.height(i), 1);
            vkCmdCopyBufferToImage(commands, staging.buffer(), image.handle, WRITTEN, copy);
            offset += glyphs.width(i) * glyphs.height(i);
        }
    }

    private void deriveMipmaps(VkCommandBuffer commands) {
        int mostLevels = 1;
        for (int i = 0; i < opened.size(); i++) {
            mostLevels = Math.max(mostLevels, opened.get(i).levels);
        }
        for (int level = 1; level < mostLevels; level++) {
            for (int i = 0; i < opened.size(); i++) {
                if (level < opened.get(i).levels) {
                    barriers.add(opened.get(i), level - 1, 1, WRITTEN, READ);
                }
            }
            barriers.record(commands);
            for (int i = 0; i < opened.size(); i++) {
                if (level < opened.get(i).levels) {
                    halve(commands, opened.get(i), level);
                }
            }
        }
    }

    private void halve(VkCommandBuffer commands, ResidentImage image, int level) {
        select(image, level - 1, largerLevel, largerSize);
        select(image, level, smallerLevel, smallerSize);
        vkCmdBlitImage(commands, image.handle, READ, image.handle, WRITTEN, blit, VK_FILTER_LINEAR);
    }

    private void finish(VkCommandBuffer commands) {
        for (int i = 0; i < opened.size(); i++) {
            ResidentImage image = opened.get(i);
            int last = image.levels - 1;
            if (last > 0) {
                barriers.add(image, 0, last, READ, SAMPLED);
            }
            barriers.add(image, last, 1, WRITTEN, SAMPLED);
            image.layout = SAMPLED;
        }
        barriers.record(commands);
    }

    private static void select(ResidentImage image, int level, VkImageSubresourceLayers layers, VkOffset3D size) {
        layers.set(VK_IMAGE_ASPECT_COLOR_BIT, level, 0, 1);
        size.set(Math.max(image.info.width() >> level, 1), Math.max(image.info.height() >> level, 1), 1);
    }
}
