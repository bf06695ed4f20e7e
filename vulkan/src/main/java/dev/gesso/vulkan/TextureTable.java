package dev.gesso.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.FramePacket;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.GpuImage;
import dev.gesso.vulkan.internal.Images;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageMemoryBarrier;

/**
 * The device's copies of a UI's textures, by id. An image is written once, when it is made, so frames in flight never
 * see one change. {@code NO_TEXTURE} is a white pixel, which fills the slots that a batch leaves empty.
 */
final class TextureTable implements Cleanup.Resource {
    record Entry(GpuImage image, long sampler) {}

    private record Upload(Texture texture, long image) {}

    private final Allocator allocator;
    private final Samplers samplers;
    private final DeviceLimits limits;
    private final List<@Nullable Entry> entries = new ArrayList<>();
    private final List<Upload> uploads = new ArrayList<>();

    /** Not an error until a batch needs one, since a UI keeps a texture for a while after it was last shown. */
    private final Map<Integer, Texture> oversized = new HashMap<>();

    TextureTable(Allocator allocator, Samplers samplers, DeviceLimits limits) {
        this.allocator = allocator;
        this.samplers = samplers;
        this.limits = limits;
    }

    Entry get(int id) {
        return Objects.requireNonNull(entries.get(id), "A batch names a texture that no packet delivered");
    }

    void apply(VkCommandBuffer commands, FramePacket packet, Frame frame, RenderStatistics statistics) {
        try {
            if (packet.isKeyframe()) {
                for (int id = 0; id < entries.size(); id++) {
                    replace(id, null, frame);
                }
                replace(DrawFormat.NO_TEXTURE, Texture.WHITE, frame);
            }
            for (int change = 0; change < packet.textureChangeCount(); change++) {
                replace(packet.changedTextureId(change), packet.changedTexture(change), frame);
            }
            if (!uploads.isEmpty()) {
                upload(commands, frame.staging, statistics);
            }
        } finally {
            uploads.clear();
        }
    }

    void requireDrawable(Batches batches) {
        for (int index = 0; !oversized.isEmpty() && index < batches.count(); index++) {
            for (int id : batches.get(index).textures) {
                Texture texture = oversized.get(id);
                if (texture != null) {
                    throw limits.refuse(texture);
                }
            }
        }
    }

    @Override
    public void close() {
        entries.stream().filter(Objects::nonNull).forEach(entry -> entry.image().close());
    }

    private void replace(int id, @Nullable Texture texture, Frame frame) {
        while (entries.size() <= id) {
            entries.add(null);
        }
        oversized.remove(id);
        Entry entry = null;
        if (texture != null && limits.fits(texture)) {
            entry = create(texture);
        } else if (texture != null) {
            oversized.put(id, texture);
        }
        Entry old = entries.set(id, entry);
        if (old != null) {
            frame.retired.defer(old.image());
        }
    }

    private Entry create(Texture texture) {
        long sampler = samplers.forTexture(texture);
        // UNORM, not sRGB: the pixels were premultiplied as gamma values, and are filtered as such.
        GpuImage image = new GpuImage(
                allocator,
                texture.width(),
                texture.height(),
                VK_FORMAT_R8G8B8A8_UNORM,
                VK_SAMPLE_COUNT_1_BIT,
                VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
        uploads.add(new Upload(texture, image.handle()));
        return new Entry(image, sampler);
    }

    /** Records all the copies between two barriers, so that the GPU may overlap them. */
    private void upload(VkCommandBuffer commands, Staging staging, RenderStatistics statistics) {
        try (VkImageMemoryBarrier.Buffer barriers = VkImageMemoryBarrier.calloc(uploads.size())) {
            describe(
                    barriers,
                    VK_IMAGE_LAYOUT_UNDEFINED,
                    0,
                    VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                    VK_ACCESS_TRANSFER_WRITE_BIT);
            vkCmdPipelineBarrier(
                    commands,
                    VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT,
                    VK_PIPELINE_STAGE_TRANSFER_BIT,
                    0,
                    null,
                    null,
                    barriers);
            for (Upload upload : uploads) {
                statistics.textureBytes += copy(commands, staging, upload);
            }
            describe(
                    barriers,
                    VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                    VK_ACCESS_TRANSFER_WRITE_BIT,
                    VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
                    VK_ACCESS_SHADER_READ_BIT);
            vkCmdPipelineBarrier(
                    commands,
                    VK_PIPELINE_STAGE_TRANSFER_BIT,
                    VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT,
                    0,
                    null,
                    null,
                    barriers);
        }
    }

    private void describe(VkImageMemoryBarrier.Buffer barriers, int from, int fromAccess, int to, int toAccess) {
        for (int i = 0; i < uploads.size(); i++) {
            Images.transition(barriers.get(i), uploads.get(i).image(), from, to)
                    .srcAccessMask(fromAccess)
                    .dstAccessMask(toAccess);
        }
    }

    private static int copy(VkCommandBuffer commands, Staging staging, Upload upload) {
        Texture texture = upload.texture();
        ByteBuffer pixels = texture.premultipliedPixels();
        int offset = staging.write(pixels);
        try (MemoryStack stack = stackPush()) {
            vkCmdCopyBufferToImage(
                    commands,
                    staging.buffer(),
                    upload.image(),
                    VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                    Images.copyRegion(stack, offset, texture.width(), texture.height()));
        }
        return pixels.remaining();
    }
}
