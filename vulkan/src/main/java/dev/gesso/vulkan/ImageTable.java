package dev.gesso.vulkan;

import static dev.gesso.frame.DrawFormat.ATLAS_IMAGE;
import static dev.gesso.frame.DrawFormat.NO_IMAGE;

import dev.gesso.frame.FramePacket;
import dev.gesso.frame.ImageChanges;
import dev.gesso.frame.ImageInfo;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The device's copies of a UI's images, by id. Every descriptor must be valid, whether or not a pipeline samples it, so
 * there are also two placeholders: a plain image, which is {@code NO_IMAGE}, and an array.
 */
final class ImageTable implements Cleanup.Resource {
    private static final ImageInfo PLACEHOLDER =
            new ImageInfo(1, 1, 1, Texture.Filter.LINEAR, Texture.Wrap.CLAMP, false);

    /** Ids are stored one place up, to leave room for this one. */
    private static final int NO_ARRAY = -1;

    private final Allocator allocator;
    private final Samplers samplers;
    private final DeviceLimits limits;
    private final List<@Nullable ResidentImage> images = new ArrayList<>();

    /** Not an error until a batch needs one, since a UI keeps a texture for a while after it was last shown. */
    private final Map<Integer, ImageInfo> oversized = new HashMap<>();

    ImageTable(Allocator allocator, Samplers samplers, DeviceLimits limits) {
        this.allocator = allocator;
        this.samplers = samplers;
        this.limits = limits;
    }

    /** Returns an image, or null if the id names none or the device cannot hold it. */
    @Nullable
    ResidentImage find(int id) {
        return id - NO_ARRAY < images.size() ? images.get(id - NO_ARRAY) : null;
    }

    ResidentImage get(int id) {
        return Objects.requireNonNull(find(id), "A batch names an image that no packet delivered");
    }

    ResidentImage placeholderArray() {
        return get(NO_ARRAY);
    }

    /** Returns the atlas, the mask image or the glyph image, or a placeholder if the UI has no such image. */
    ResidentImage array(int id) {
        return Objects.requireNonNullElse(find(id), placeholderArray());
    }

    /** Makes and retires images as a packet says. The new ones are still in no layout. */
    void replace(FramePacket packet, Frame frame, ImageUploader uploader) {
        if (packet.isKeyframe()) {
            for (int id = NO_ARRAY; id - NO_ARRAY < images.size(); id++) {
                replace(id, null, frame, uploader);
            }
            replace(NO_ARRAY, PLACEHOLDER, frame, uploader);
            replace(NO_IMAGE, PLACEHOLDER, frame, uploader);
        }
        ImageChanges changes = packet.images();
        for (int change = 0; change < changes.changeCount(); change++) {
            replace(changes.changedId(change), changes.changedImage(change), frame, uploader);
        }
    }

    void requireDrawable(Batches batches) {
        for (int index = 0; !oversized.isEmpty() && index < batches.count(); index++) {
            for (int id : batches.get(index).images) {
                ImageInfo image = oversized.get(id);
                if (image != null) {
                    throw limits.refuse(image);
                }
            }
        }
    }

    @Override
    public void close() {
        images.stream().filter(Objects::nonNull).forEach(ResidentImage::close);
    }

    private void replace(int id, @Nullable ImageInfo info, Frame frame, ImageUploader uploader) {
        while (images.size() <= id - NO_ARRAY) {
            images.add(null);
        }
        oversized.remove(id);
        ResidentImage image = null;
        if (info != null && limits.fits(info)) {
            image = new ResidentImage(allocator, samplers, id == NO_ARRAY ? ATLAS_IMAGE : id, info);
            uploader.open(image);
        } else if (info != null) {
            oversized.put(id, info);
        }
        ResidentImage old = images.set(id - NO_ARRAY, image);
        if (old != null) {
            frame.retired.defer(old);
        }
    }
}
