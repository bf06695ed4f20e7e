package dev.gesso.text.internal.glyph;

import dev.gesso.font.internal.Face;
import dev.gesso.internal.glyph.GlyphAtlas;
import dev.gesso.text.layout.PlacedText;

/**
 * A picture that is to be drawn, here or on another thread.
 *
 * @param foreground the text's colour, which a colour glyph may use
 */
record GlyphOrder(Face face, GlyphSet set, Glyph glyph, int id, int foreground) {
    // Rough microseconds. They are estimated and not measured, so that what a frame shows does not depend on the
    // machine's load.
    private static final int OUTLINE_COST = 20;
    private static final int COLOR_COST = 1000;
    private static final int FIELD_TEXELS_PER_MICROSECOND = 30;

    /** The share of an em that a glyph is taken to fill each way. */
    private static final float USUAL_EXTENT = 0.8f;

    /** The finest field that is drawn in a frame, when the frame need not be exact. */
    private static final float MAX_QUICK_FIELD_EM = 48;

    /** Returns about how many microseconds the drawing takes. */
    int cost() {
        GlyphSpec spec = set.spec;
        int side = spec.range() == 0 ? 0 : (int) (USUAL_EXTENT * spec.em()) + 2 * spec.range();
        return (isInColor() ? COLOR_COST : OUTLINE_COST) + side * side / FIELD_TEXELS_PER_MICROSECOND;
    }

    /** Returns whether a few such pictures would be enough to make a frame late. */
    boolean isSlow() {
        return isInColor() || (set.spec.range() > 0 && set.spec.em() > MAX_QUICK_FIELD_EM);
    }

    /** Returns whether it is painted or decoded. A colour font may also have plain letters, which are not. */
    boolean isInColor() {
        return face.hasColor()
                && switch (face.form(id)) {
                    case BITMAP, LAYERS, LAYERS_WITH_FOREGROUND -> true;
                    case OUTLINE, BLANK, UNREADABLE -> false;
                };
    }

    /** @param source the order's face, or a copy of it */
    Picture draw(Rasterizer rasterizer, Face source) {
        return rasterizer.drawGlyph(source, set.spec, id, glyph.phase, foreground);
    }

    /** The box for a character that no font has is no fault of this font's. */
    boolean needsWarning(Picture picture) {
        return picture.unreadable && id != PlacedText.MISSING_GLYPH;
    }

    void fill(GlyphAtlas atlas, Picture picture) {
        picture.addTo(atlas, glyph);
        set.noteDrawn(id, glyph);
    }
}
