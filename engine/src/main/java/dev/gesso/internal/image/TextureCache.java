package dev.gesso.internal.image;

import static dev.gesso.frame.DrawFormat.ATLAS_IMAGE;
import static dev.gesso.frame.DrawFormat.ATLAS_SIZE;
import static dev.gesso.frame.DrawFormat.GLYPH_IMAGE;
import static dev.gesso.frame.DrawFormat.NO_IMAGE;

import dev.gesso.frame.ImageInfo;
import dev.gesso.internal.util.IntList;
import dev.gesso.internal.util.NoRoomException;
import dev.gesso.texture.Texture;
import dev.gesso.texture.internal.PixelStore;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Decides which textures the renderer holds, and where: small ones in the atlas, the rest in images of their own.
 *
 * <p>A texture that nothing shows any more stays for a while as <em>idle</em>, within a budget, so that a flipbook or a sprite swap does not upload
 * the same pixels again and again.
 */
public final class TextureCache {
    /** The highest image id. A draw order's states have 13 bits for one. */
    public static final int MAX_IMAGE = 0x1FFF;

    private static final int MAX_PACKED_SIZE = ATLAS_SIZE / 2;
    private static final int MAX_ATLAS_LAYERS = 256;
    private static final int MAX_IDLE_COUNT = 256;
    private static final long MAX_IDLE_BYTES = 64L << 20;
    private static final int MAX_IDLE_UPDATES = 600;

    public final ImageTable images = new ImageTable();

    private final List<ResidentTexture> stale = new ArrayList<>();

    /** The ends of the list of idle textures: its {@code newer} is the oldest, and its {@code older} the newest. */
    private final ResidentTexture idleRing = new ResidentTexture(Texture.WHITE, stale);

    private final IdentityHashMap<Texture, ResidentTexture> packed = new IdentityHashMap<>();
    private final IdentityHashMap<Texture, ResidentTexture> alone = new IdentityHashMap<>();
    private final ShelfPacker atlas = new ShelfPacker(ATLAS_SIZE, MAX_ATLAS_LAYERS);
    private final IntList freeImages = new IntList();
    private int nextImage = GLYPH_IMAGE + 1;
    private int externalCount;
    private int imagesInUse;
    private int idleCount;
    private long idleBytes;
    private long updates;
    private long drains;
    private boolean uploaded;

    /**
     * Keeps a texture on the GPU until a matching {@link #release}.
     *
     * @param mayPack whether the shader that samples it can find it in the atlas
     */
    public ResidentTexture acquire(Texture texture, boolean mayPack) {
        boolean wantedAlone = !mayPack
                || texture.isExternal()
                || texture.hasMipmaps()
                || texture.wrap() != Texture.Wrap.CLAMP
                || Math.max(texture.width(), texture.height()) > MAX_PACKED_SIZE;
        ResidentTexture resident = (wantedAlone ? alone : packed).get(texture);
        if (resident == null) {
            resident = admit(texture, wantedAlone);
        } else if (resident.users == 0) {
            leaveRing(resident);
        }
        imagesInUse += resident.users == 0 && resident.image != ATLAS_IMAGE ? 1 : 0;
        resident.users++;
        return resident;
    }

    public void release(ResidentTexture resident) {
        assert resident.users > 0 : resident.texture + " is released more often than it was acquired";
        if (--resident.users == 0) {
            imagesInUse -= resident.image == ATLAS_IMAGE ? 0 : 1;
            resident.idleSince = updates;
            resident.newer = idleRing;
            resident.older = idleRing.older;
            resident.older.newer = resident;
            idleRing.older = resident;
            idleCount++;
            idleBytes += resident.bytes();
        }
    }

    /** Counts one update, and drops the idle textures that are too old or too many. */
    public void age() {
        updates++;
        boolean evicted = false;
        while (idleCount > 0
                && (idleCount > MAX_IDLE_COUNT
                        || idleBytes > MAX_IDLE_BYTES
                        || updates - idleRing.newer.idleSince > MAX_IDLE_UPDATES)) {
            evict(idleRing.newer);
            evicted = true;
        }
        if (evicted) {
            // Without this, a UI that is never drawn would keep every texture it ever showed.
            synchronized (stale) {
                stale.removeIf(resident -> resident.image == NO_IMAGE);
            }
        }
    }

    /** Returns whether the last {@link #drainUploads} took any pixels, or a host's texture is held. */
    public boolean hasChanged() {
        return externalCount > 0 || uploaded;
    }

    /** Returns whether it took pixels of one texture. A host's texture may change unseen, so that always counts. */
    public boolean hasChanged(ResidentTexture resident) {
        return resident.uploadedIn == drains || resident.texture.isExternal();
    }

    public boolean hasStalePixels() {
        synchronized (stale) {
            return !stale.isEmpty();
        }
    }

    /** Adds to a packet the pixels that changed since the last one, or for a keyframe all that are held. */
    public void drainUploads(ImageList changes, boolean keyframe) {
        drains++;
        if (keyframe) {
            // Keeping idle textures is meant to save uploads, not to add them.
            while (idleCount > 0) {
                evict(idleRing.newer);
            }
            alone.values().forEach(ResidentTexture::markAllStale);
        }
        if (images.resizeArray(ATLAS_IMAGE, ATLAS_SIZE, atlas.layerCount(), keyframe)) {
            packed.values().forEach(ResidentTexture::markAllStale);
        }
        synchronized (stale) {
            for (int i = 0; i < stale.size(); i++) {
                stale.get(i).upload(changes, drains);
            }
            stale.clear();
        }
        uploaded = changes.uploadCount() > 0;
    }

    private ResidentTexture admit(Texture texture, boolean wantedAlone) {
        ResidentTexture resident = new ResidentTexture(texture, stale);
        if (!wantedAlone && atlas.place(resident.tile, texture.width(), texture.height())) {
            resident.image = ATLAS_IMAGE;
        } else {
            while (isOutOfImages() && idleCount > 0) {
                evict(idleRing.newer);
            }
            if (isOutOfImages()) {
                throw new NoRoomException(
                        "A Ui shows at most " + (MAX_IMAGE - GLYPH_IMAGE) + " textures outside its atlas",
                        () -> imagesInUse);
            }
            resident.image = freeImages.isEmpty() ? nextImage++ : freeImages.removeLast();
            images.set(
                    resident.image,
                    new ImageInfo(
                            texture.width(),
                            texture.height(),
                            1,
                            texture.filter(),
                            texture.wrap(),
                            texture.hasMipmaps(),
                            texture.isExternal() ? texture.original() : null));
        }
        (wantedAlone ? alone : packed).put(texture, resident);
        externalCount += texture.isExternal() ? 1 : 0;
        PixelStore.of(texture).listen(resident, true);
        resident.markAllStale();
        return resident;
    }

    private boolean isOutOfImages() {
        return freeImages.isEmpty() && nextImage > MAX_IMAGE;
    }

    private void evict(ResidentTexture resident) {
        leaveRing(resident);
        (alone.get(resident.texture) == resident ? alone : packed).remove(resident.texture);
        externalCount -= resident.texture.isExternal() ? 1 : 0;
        PixelStore.of(resident.texture).listen(resident, false);
        if (resident.image == ATLAS_IMAGE) {
            atlas.remove(resident.tile);
        } else {
            images.set(resident.image, null);
            freeImages.add(resident.image);
        }
        resident.image = NO_IMAGE;
    }

    private void leaveRing(ResidentTexture resident) {
        resident.older.newer = resident.newer;
        resident.newer.older = resident.older;
        resident.older = resident;
        resident.newer = resident;
        idleCount--;
        idleBytes -= resident.bytes();
    }
}
