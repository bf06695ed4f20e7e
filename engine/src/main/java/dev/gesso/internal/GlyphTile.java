package dev.gesso.internal;

import static dev.gesso.frame.DrawFormat.ATLAS_SIZE;

import org.jspecify.annotations.Nullable;

/** A picture in the {@link GlyphAtlas}. */
public abstract class GlyphTile {
    // What a quad that shows it holds. The quad ends at the centres of the outermost texels.
    public float u0;
    public float v0;
    public float u1;
    public float v1;

    /** Whether it is redrawn when some texture is updated. */
    public boolean followsTexture;

    long usedIn;
    ShelfPacker.Tile place = new ShelfPacker.Tile();

    /** Set for a picture in colour, which is in the atlas of small textures. */
    @Nullable
    ResidentTexture colors;

    protected GlyphTile() {}

    /** Adds a quad that shows this picture. Its edges are known to be finite. */
    protected final void addQuad(MeshBuffer mesh, float xMin, float yMin, float xMax, float yMax, int color) {
        mesh.appendQuad(xMin, yMin, xMax, yMax, u0, v0, u1, v1, color);
    }

    /** Its place has been given up, so it must not be drawn again. */
    protected abstract void onEvicted();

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
