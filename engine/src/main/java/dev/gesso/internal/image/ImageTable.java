package dev.gesso.internal.image;

import dev.gesso.frame.ImageInfo;
import dev.gesso.internal.util.IdMap;
import dev.gesso.texture.Texture.Filter;
import dev.gesso.texture.Texture.Wrap;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The images that the renderer should hold, by id, and which ids it has yet to hear about. */
public final class ImageTable {
    private final IdMap<ImageInfo> byId = new IdMap<>();
    private final BitSet changed = new BitSet();

    /**
     * Gives the atlas, the mask image or the glyph image a size, or removes it if it has no layers. Returns true if its contents
     * are lost, because the size is new or the packet is a keyframe, and the caller must fill it again.
     */
    public boolean resizeArray(int id, int size, int layers, boolean keyframe) {
        ImageInfo old = byId.get(id);
        if (!keyframe && (old == null ? layers == 0 : old.layers() == layers && old.width() == size)) {
            return false;
        }
        set(id, layers == 0 ? null : new ImageInfo(size, size, layers, Filter.LINEAR, Wrap.CLAMP, false, null));
        return true;
    }

    /** Replaces an image, even by an equal one, so its contents are lost. */
    void set(int id, @Nullable ImageInfo image) {
        if (byId.get(id) != null || image != null) {
            byId.put(id, image);
            changed.set(id);
        }
    }

    /** Lists the images that were set since the last call, or for a keyframe all that exist. */
    public void drain(ImageList changes, boolean keyframe) {
        for (int id = 0; keyframe && id < byId.limit(); id++) {
            changed.set(id, byId.get(id) != null);
        }
        for (int id = changed.nextSetBit(0); id >= 0; id = changed.nextSetBit(id + 1)) {
            changes.addChange(id, byId.get(id));
        }
        changed.clear();
    }
}
