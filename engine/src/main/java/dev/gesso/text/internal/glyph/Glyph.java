package dev.gesso.text.internal.glyph;

import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.internal.glyph.GlyphTile;
import dev.gesso.mesh.VertexHelper;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A picture of a glyph, and where its quad lies, in texels from the glyph's origin with y up. */
final class Glyph extends GlyphTile {
    /** For a colour glyph that also uses the text's colour, its picture for each such colour. This entry itself is then blank. */
    @Nullable Map<Integer, Glyph> byForeground;

    /** Whether there is nothing to draw, as for a space. */
    boolean blank = true;

    /** ORed into the vertex colour: white for a picture in colour, which the text's colour must not tint, and otherwise 0. */
    int ownColors;

    float left;
    float bottom;
    float right;
    float top;

    private final Consumer<Glyph> forget;

    /** @param forget takes the glyph out of wherever it is kept */
    Glyph(Consumer<Glyph> forget) {
        this.forget = forget;
    }

    /**
     * Sets where the quad lies, from the picture's top-left corner and size, border included.
     *
     * @param scale above 1 if the picture was drawn smaller than asked, and is to be enlarged by so much
     */
    void setBounds(float pictureLeft, float pictureTop, int width, int height, float scale) {
        blank = false;
        left = (pictureLeft + 0.5f) * scale;
        top = (pictureTop - 0.5f) * scale;
        right = left + (width - 1) * scale;
        bottom = top - (height - 1) * scale;
    }

    /** Adds its quad, with the glyph's origin at a point and a texel of some size. */
    void addTo(VertexHelper mesh, float x, float y, float scaleX, float scaleY, int color) {
        MeshBuffer buffer = (MeshBuffer) mesh.storage();
        addQuad(buffer, x + left * scaleX, y + bottom * scaleY, x + right * scaleX, y + top * scaleY, color);
    }

    @Override
    protected void onEvicted() {
        forget.accept(this);
    }
}
