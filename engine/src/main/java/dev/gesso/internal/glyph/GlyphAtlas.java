package dev.gesso.internal.glyph;

import static dev.gesso.frame.DrawFormat.ATLAS_IMAGE;
import static dev.gesso.frame.DrawFormat.ATLAS_SIZE;
import static dev.gesso.frame.DrawFormat.GLYPH_COLOR;
import static dev.gesso.frame.DrawFormat.GLYPH_IMAGE;

import dev.gesso.internal.geometry.GeometryArena;
import dev.gesso.internal.geometry.GlyphQuads;
import dev.gesso.internal.geometry.GlyphWriter;
import dev.gesso.internal.image.ResidentTexture;
import dev.gesso.internal.image.ShelfPacker;
import dev.gesso.internal.image.TextureCache;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.NoRoomException;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntBinaryOperator;

/**
 * Keeps pictures of glyphs on the GPU: grey ones in an image of their own, and colour ones among the small textures.
 *
 * <p>A glyph never moves. When the budget is reached, all that no mesh shows are evicted together. If that is not enough, the
 * image grows past the budget, since a wrong picture is worse, and shrinks again once the extra layers have emptied.
 */
public final class GlyphAtlas {
    static final int LAYER_BYTES = ATLAS_SIZE * ATLAS_SIZE;
    public static final int MAX_LAYERS = 256;

    private static final int DEFAULT_LAYERS = 16;

    /** Unused inline sprites are evicted after every so many frames with redraws, so that they stop being redrawn. */
    private static final int REDRAWS_PER_SWEEP = 256;

    private final RecordTable elements;
    private final GeometryArena geometry;
    private final TextureCache textures;
    private final ShelfPacker packer = new ShelfPacker(ATLAS_SIZE, MAX_LAYERS);
    private final List<GlyphPage> pages = new ArrayList<>();
    private final List<GlyphTile> glyphs = new ArrayList<>();
    private final Queue<Runnable> redraws = new ConcurrentLinkedQueue<>();
    private int redrawFrames;
    private int budgetLayers = DEFAULT_LAYERS;
    private long colorBytes;
    private boolean stale;
    private boolean captured;
    private long update;
    private long sweptIn = -1;

    public GlyphAtlas(Elements elements, GeometryArena geometry, TextureCache textures) {
        this.elements = elements.records;
        this.geometry = geometry;
        this.textures = textures;
    }

    /** Returns a writer for meshes that show this atlas's glyphs. */
    public GlyphWriter newWriter() {
        return new GlyphWriter(geometry.glyphQuads);
    }

    public int budgetLayers() {
        return budgetLayers;
    }

    public void setBudgetLayers(int layers) {
        budgetLayers = layers;
    }

    /** Returns the size of the glyph image, and of the colour glyphs. */
    public long bytes() {
        return (long) wantedLayers() * LAYER_BYTES + colorBytes;
    }

    /** Adds a bitmap or a distance field, from its top row down. */
    public void add(GlyphTile glyph, int kind, byte[] texels, int width, int height) {
        requireQuad();
        ShelfPacker.Tile place = glyph.place;
        if (!(packer.place(place, width, height, budgetLayers)
                || (sweep() && packer.place(place, width, height, budgetLayers))
                || packer.place(place, width, height))) {
            throw full();
        }
        while (pages.size() <= place.layer) {
            pages.add(new GlyphPage());
        }
        pages.get(place.layer).write(place, texels);
        stale = true;
        admit(glyph, kind);
    }

    /** Adds a picture in colour, small enough for the atlas of textures. Such pictures have a budget of their own, a quarter as large. */
    public void add(GlyphTile glyph, Texture picture) {
        requireQuad();
        if (colorBytes > (long) budgetLayers * LAYER_BYTES / 4) {
            sweep();
        }
        ResidentTexture resident = textures.acquire(picture, true);
        if (resident.image != ATLAS_IMAGE) {
            textures.release(resident);
            throw full();
        }
        colorBytes += resident.bytes();
        glyph.colors = resident;
        glyph.place = resident.tile;
        admit(glyph, GLYPH_COLOR);
    }

    /** Replaces the texels of a grey picture, which keeps its size. */
    public void rewrite(GlyphTile glyph, byte[] texels) {
        pages.get(glyph.place.layer).write(glyph.place, texels);
        stale = true;
    }

    /** Replaces the texels of a picture in colour. */
    public void rewrite(GlyphTile glyph, IntBinaryOperator colorAt) {
        Texture picture = Objects.requireNonNull(glyph.colors).texture;
        picture.update(0, 0, picture.width(), picture.height(), colorAt);
    }

    /** Has some pictures rewritten before the next packet is made. Any thread may ask. */
    public void redrawLater(Runnable redraw) {
        redraws.add(redraw);
    }

    public boolean hasRedraws() {
        return !redraws.isEmpty();
    }

    /** Runs the redraws that have been asked for so far, and returns whether there were any. */
    public boolean redraw() {
        if (!hasRedraws()) {
            return false;
        }
        if (++redrawFrames % REDRAWS_PER_SWEEP == 0) {
            evictUnused(true);
        }
        for (int left = redraws.size(); left > 0; left--) {
            redraws.remove().run();
        }
        return true;
    }

    /** Returns the number of the update that is under way, or that comes next. */
    public long update() {
        return update;
    }

    /** Returns whether the UI has made a packet, and so may be on show. */
    public boolean hasBeenCaptured() {
        return captured;
    }

    public void age() {
        update++;
    }

    /** Gives a packet the texels that changed since the last one, or all of them if the image is new. */
    public void drain(GlyphUploadList uploads, boolean keyframe) {
        captured = true;
        uploads.clear();
        if (textures.images.resizeArray(GLYPH_IMAGE, ATLAS_SIZE, wantedLayers(), keyframe)) {
            for (int i = 0; i < glyphs.size(); i++) {
                GlyphTile glyph = glyphs.get(i);
                if (glyph.colors == null) {
                    pages.get(glyph.place.layer).markStale(glyph.place);
                    stale = true;
                }
            }
        }
        for (int layer = 0; stale && layer < pages.size(); layer++) {
            pages.get(layer).drain(layer, uploads);
        }
        stale = false;
    }

    /** Returns how many layers the image should have. That doubles, because each change costs a new image. */
    private int wantedLayers() {
        int doubled = pages.isEmpty() ? 0 : Integer.highestOneBit(2 * pages.size() - 1);
        return pages.size() > budgetLayers ? doubled : Math.min(doubled, budgetLayers);
    }

    private void requireQuad() {
        if (geometry.glyphQuads.isFull() && (!sweep() || geometry.glyphQuads.isFull())) {
            throw new NoRoomException(
                    "One Ui shows at most " + GlyphQuads.MAX_COUNT + " different pictures of glyphs at once",
                    geometry::usedRecords);
        }
    }

    private void admit(GlyphTile glyph, int kind) {
        assert kind >= GLYPH_COLOR && (kind == GLYPH_COLOR) == (glyph.colors != null) : "Kind " + kind;
        glyph.setCoordinates(kind);
        glyph.quad = geometry.glyphQuads.add(glyph.left, glyph.bottom, glyph.right, glyph.top, glyph);
        glyph.keepIn(update);
        glyphs.add(glyph);
    }

    /** Evicts what is unused, at most once in an update, and returns whether it did. */
    private boolean sweep() {
        if (sweptIn == update) {
            return false;
        }
        sweptIn = update;
        evictUnused(false);
        return true;
    }

    private void evictUnused(boolean onlySprites) {
        GlyphUses uses = new GlyphUses(elements, geometry);
        int kept = 0;
        int neededLayers = budgetLayers;
        for (int i = 0; i < glyphs.size(); i++) {
            GlyphTile glyph = glyphs.get(i);
            if ((onlySprites && !glyph.followsTexture) || glyph.usedIn == update || uses.includes(glyph)) {
                glyphs.set(kept++, glyph);
                neededLayers = Math.max(neededLayers, glyph.colors == null ? glyph.place.layer + 1 : 0);
            } else {
                evict(glyph);
            }
        }
        glyphs.subList(kept, glyphs.size()).clear();
        pages.subList(Math.min(neededLayers, pages.size()), pages.size()).clear();
    }

    private void evict(GlyphTile glyph) {
        if (glyph.colors == null) {
            packer.remove(glyph.place);
        } else {
            colorBytes -= glyph.colors.bytes();
            textures.release(glyph.colors);
        }
        geometry.glyphQuads.remove(glyph.quad);
        glyph.onEvicted();
    }

    /** Glyphs are freed only by a sweep, which is worth another try once some mesh has gone. */
    private NoRoomException full() {
        return new NoRoomException(
                "The glyphs that one Ui shows at once take at most " + MAX_LAYERS + " layers of its atlas",
                geometry::usedRecords);
    }
}
