package dev.gesso.internal.image;

import dev.gesso.frame.DrawFormat;
import dev.gesso.texture.Texture;
import dev.gesso.texture.internal.PixelStore;
import java.util.List;

/** A texture that the renderer holds a copy of: in the atlas, or as an image of its own. */
public final class ResidentTexture implements PixelStore.Listener {
    public final Texture texture;
    public final ShelfPacker.Tile tile = new ShelfPacker.Tile();

    /** {@link DrawFormat#NO_IMAGE} once it has been evicted. */
    public int image;

    int users;
    long idleSince;

    /** The number of the last drain that took some of its pixels. */
    long uploadedIn;

    // Links in the cache's circular list of idle textures.
    ResidentTexture older = this;
    ResidentTexture newer = this;

    /** The cache's list of textures with stale pixels, and the lock on the stale rectangle: any thread may update. */
    private final List<ResidentTexture> stale;

    // The pixels that the renderer lacks. There are none while the right edge is 0.
    private int staleLeft;
    private int staleTop;
    private int staleRight;
    private int staleBottom;

    ResidentTexture(Texture texture, List<ResidentTexture> stale) {
        this.texture = texture;
        this.stale = stale;
    }

    public long bytes() {
        return texture.isExternal() ? 0 : 4L * texture.width() * texture.height();
    }

    void markAllStale() {
        if (!texture.isExternal()) {
            updated(0, 0, texture.width(), texture.height());
        }
    }

    @Override
    public void updated(int left, int top, int width, int height) {
        synchronized (stale) {
            boolean wasFresh = staleRight == 0;
            staleLeft = wasFresh ? left : Math.min(staleLeft, left);
            staleTop = wasFresh ? top : Math.min(staleTop, top);
            staleRight = Math.max(staleRight, left + width);
            staleBottom = Math.max(staleBottom, top + height);
            if (wasFresh) {
                stale.add(this);
            }
        }
    }

    /** Hands the stale rectangle to a packet. */
    void upload(ImageList changes, long drain) {
        assert Thread.holdsLock(stale);
        if (image != DrawFormat.NO_IMAGE) {
            changes.addUpload(this, staleLeft, staleTop, staleRight - staleLeft, staleBottom - staleTop);
            uploadedIn = drain;
        }
        staleRight = 0;
        staleBottom = 0;
    }
}
