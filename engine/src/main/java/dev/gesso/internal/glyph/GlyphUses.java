package dev.gesso.internal.glyph;

import static dev.gesso.frame.DrawFormat.GLYPH_COLOR;
import static dev.gesso.frame.DrawFormat.GLYPH_NONE;
import static dev.gesso.frame.DrawFormat.NO_PARAMETERS;

import dev.gesso.internal.geometry.GeometryArena;
import dev.gesso.internal.image.ShelfPacker;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.RecordTable;
import java.util.BitSet;

/**
 * The glyphs that retained meshes show, read from the meshes themselves. Counting uses instead would cost every label memory,
 * and every rebuild time, for the sake of an atlas that seldom fills.
 */
final class GlyphUses {
    private final BitSet greyTexels = new BitSet();
    private final BitSet colorTexels = new BitSet();

    GlyphUses(RecordTable elements, GeometryArena geometry) {
        for (int element = 0; element < elements.size(); element++) {
            if (elements.getInt(element, Elements.TEXT_WORD) != NO_PARAMETERS) {
                geometry.visitUvs(element, this::mark);
            }
        }
    }

    boolean includes(GlyphTile glyph) {
        BitSet texels = glyph.colors == null ? greyTexels : colorTexels;
        ShelfPacker.Tile place = glyph.place;
        // Start at the bottom row, since an unchanged quad marks its lower-left texel.
        for (int row = place.top + place.height - 1; row >= place.top; row--) {
            int first = GlyphTile.texel(place.layer, place.left, row);
            for (int texel = first; texel < first + place.width; texel++) {
                if (texels.get(texel)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Marks the texel that a vertex samples, if any: a mesh effect may have written any coordinates. */
    private void mark(float u, float v) {
        int kind = GlyphTile.kind(u);
        int texel = GlyphTile.texel(u, v);
        if (kind > GLYPH_NONE && texel >= 0 && GlyphTile.layer(v) < GlyphAtlas.MAX_LAYERS) {
            (kind == GLYPH_COLOR ? colorTexels : greyTexels).set(texel);
        }
    }
}
