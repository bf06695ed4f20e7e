package dev.gesso.internal.image;

import dev.gesso.frame.ImageInfo;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The images that the renderer should hold, by id, and which ids it has yet to hear about. */
public final class ImageTable {
    private final List<@Nullable ImageInfo> byId = new ArrayList<>();
    private final BitSet changed = new BitSet();

    /** Describes a square array image, or none if it has no layers. */
    public static @Nullable ImageInfo array(int size, int layers) {
        return layers == 0
                ? null
                : new ImageInfo(size, size, layers, Texture.Filter.LINEAR, Texture.Wrap.CLAMP, false, null);
    }

    /** Replaces an image, even by an equal one, so its contents are lost. */
    public void set(int id, @Nullable ImageInfo image) {
        while (byId.size() <= id) {
            byId.add(null);
        }
        if (byId.set(id, image) != null || image != null) {
            changed.set(id);
        }
    }

    public void drain(ImageList changes, boolean keyframe) {
        for (int id = 0; keyframe && id < byId.size(); id++) {
            changed.set(id, byId.get(id) != null);
        }
        for (int id = changed.nextSetBit(0); id >= 0; id = changed.nextSetBit(id + 1)) {
            changes.addChange(id, byId.get(id));
        }
        changed.clear();
    }
}
