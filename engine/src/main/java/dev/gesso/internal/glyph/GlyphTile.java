package dev.gesso.internal.glyph;

import static dev.gesso.frame.DrawFormat.ATLAS_SIZE;

import dev.gesso.internal.geometry.UvRect;
import dev.gesso.internal.image.ResidentTexture;
import dev.gesso.internal.image.ShelfPacker;
import org.jspecify.annotations.Nullable;

/** A picture in the {@link GlyphAtlas}. Its texture coordinates end at the centres of its outermost texels. */
public abstract class GlyphTile extends UvRect {
    /** Whether it is redrawn when some texture is updated. */
    public boolean followsTexture;

    /** Its number among the {@link dev.gesso.internal.geometry.GlyphQuads}. */
    public int quad;

    // Where that quad lies, in texels from the glyph's origin with y up. They are set before it is added to the atlas.
    public float left;
    public float bottom;
    public float right;
    public float top;

    long usedIn;
    ShelfPacker.Tile place = new ShelfPacker.Tile();

    /** Set for a picture in colour, which is in the atlas of small textures. */
    @Nullable ResidentTexture colors;

    /** Protects it from eviction for the rest of the atlas's {@link GlyphAtlas#update}. After that, a stored mesh that shows it does. */
    public final void keepIn(long update) {
        usedIn = update;
    }

    /** Its place has been given up, so it must not be drawn again. */
    protected abstract void onEvicted();

    // A vertex holds (u - 2 * kind, v + 2 * layer), so its texture coordinates also say which picture it shows.
    static int kind(float u) {
        return (int) Math.floor((1.5f - u) / 2);
    }

    static int layer(float v) {
        return (int) Math.floor((v + 0.5f) / 2);
    }

    /** Returns the number of the texel that a vertex samples, counting along the rows of all layers. */
    static int texel(float u, float v) {
        int column = (int) ((u + 2 * kind(u)) * ATLAS_SIZE);
        int row = (int) ((1 + 2 * layer(v) - v) * ATLAS_SIZE);
        return texel(layer(v), column, row);
    }

    static int texel(int layer, int column, int row) {
        return (layer * ATLAS_SIZE + row) * ATLAS_SIZE + column;
    }

    final void setCoordinates(int kind) {
        u0 = (place.left + 0.5f) / ATLAS_SIZE - 2 * kind;
        u1 = u0 + (place.width - 1f) / ATLAS_SIZE;
        v1 = 1 - (place.top + 0.5f) / ATLAS_SIZE + 2 * place.layer;
        v0 = v1 - (place.height - 1f) / ATLAS_SIZE;
    }
}
