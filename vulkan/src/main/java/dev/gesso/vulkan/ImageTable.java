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
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The device's copies of a UI's images, by id. Every descriptor must be valid, whether or not a pipeline samples it, so
 * there are also two placeholders: a clear image, which is {@code NO_IMAGE}, and an array.
 */
final class ImageTable implements Cleanup.Resource {
    /**
     * What an id names. An image has no copy if it is the host's, or if it exceeds the device's limits. That is no error
     * until a batch needs it, since a UI keeps a texture for a while after it was last shown.
     */
    private record Entry(@Nullable ImageInfo info, @Nullable ResidentImage copy) {}

    private static final Entry NOTHING = new Entry(null, null);
    private static final ImageInfo PLACEHOLDER =
            new ImageInfo(1, 1, 1, Texture.Filter.LINEAR, Texture.Wrap.CLAMP, false, null);

    /** Ids are stored one place up, to leave room for this one. */
    private static final int NO_ARRAY = -1;

    private final Allocator allocator;
    private final Samplers samplers;
    private final DeviceLimits limits;
    private final List<Entry> entries = new ArrayList<>();

    ImageTable(Allocator allocator, Samplers samplers, DeviceLimits limits) {
        this.allocator = allocator;
        this.samplers = samplers;
        this.limits = limits;
    }

    /** Returns an image, or null if the id names none that the device has a copy of. */
    @Nullable ResidentImage find(int id) {
        return entry(id).copy();
    }

    /** Returns the description of an image that is the host's, or null for any other. */
    @Nullable ImageInfo external(int id) {
        ImageInfo info = entry(id).info();
        return info != null && info.external() != null ? info : null;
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
            for (int id = NO_ARRAY; id - NO_ARRAY < entries.size(); id++) {
                replace(id, null, frame, uploader);
            }
            replace(NO_ARRAY, PLACEHOLDER, frame, uploader);
            replace(NO_IMAGE, PLACEHOLDER, frame, uploader);
            uploader.clear(get(NO_IMAGE));
        }
        ImageChanges changes = packet.images();
        for (int change = 0; change < changes.changeCount(); change++) {
            replace(changes.changedId(change), changes.changedImage(change), frame, uploader);
        }
    }

    void requireDrawable(int[] ids) {
        for (int id : ids) {
            ImageInfo info = entry(id).info();
            if (info != null && info.external() == null && !limits.fits(info)) {
                throw limits.refuse(info);
            }
        }
    }

    @Override
    public void close() {
        entries.stream().map(Entry::copy).filter(Objects::nonNull).forEach(ResidentImage::close);
    }

    private Entry entry(int id) {
        return id - NO_ARRAY < entries.size() ? entries.get(id - NO_ARRAY) : NOTHING;
    }

    private void replace(int id, @Nullable ImageInfo info, Frame frame, ImageUploader uploader) {
        while (entries.size() <= id - NO_ARRAY) {
            entries.add(NOTHING);
        }
        ResidentImage copy = null;
        if (info != null && info.external() == null && limits.fits(info)) {
            copy = new ResidentImage(allocator, samplers, id == NO_ARRAY ? ATLAS_IMAGE : id, info);
            uploader.open(copy);
        }
        Entry old = entries.set(id - NO_ARRAY, new Entry(info, copy));
        frame.replaced(old.copy(), copy, () -> entries.set(id - NO_ARRAY, old));
    }
}
