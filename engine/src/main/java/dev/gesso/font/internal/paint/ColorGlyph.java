package dev.gesso.font.internal.paint;

import dev.gesso.internal.util.Bounds;
import org.jspecify.annotations.Nullable;
import org.lwjgl.util.freetype.FT_Face;

/** What a glyph of a font with a COLR table paints. It is only for use while the FreeType face that it read is borrowed. */
public final class ColorGlyph {
    /** The most work in one glyph, in fills that cover all of it. */
    private static final float MAX_WORK = 1024;

    /** How many lines across a glyph take as long to rasterise as one fill of it. */
    private static final float LINES_PER_FILL = 256;

    private final PaintGraph graph;
    private final Bounds bounds = new Bounds();

    private ColorGlyph(PaintGraph graph) {
        this.graph = graph;
        for (Step step : graph.steps) {
            // A fill with no clip can only be there to colour other shapes, by a composite mode.
            if (step instanceof Step.Fill fill && fill.clip() != null) {
                bounds.include(fill.clip().bounds());
            }
        }
    }

    /**
     * Reads a glyph, or returns null if it is damaged or would take too long to paint.
     *
     * @param foreground the text's colour, as {@code 0xRRGGBBAA}
     */
    public static @Nullable ColorGlyph read(FT_Face face, int id, int foreground) {
        try {
            ColorGlyph glyph = new ColorGlyph(new PaintGraph(face, id, foreground));
            return glyph.isBlank() || glyph.isAffordable() ? glyph : null;
        } catch (PaintGraph.UnreadableException e) {
            return null;
        }
    }

    /** Returns whether the table leaves the glyph out, so that it is drawn as in any other font. */
    public boolean isPlain() {
        return !graph.found;
    }

    /** Returns whether it paints nothing. */
    public boolean isBlank() {
        return bounds.isEmpty();
    }

    /** Returns whether the text's colour shows in it. */
    public boolean usesForeground() {
        return graph.usesForeground;
    }

    /** Returns its width or its height, whichever is greater, in font units. */
    public float longerSide() {
        return bounds.longerSide();
    }

    /** Paints a glyph that is not blank. */
    public Painting paint(float pixelsPerUnit) {
        return new Painting(graph, bounds, pixelsPerUnit);
    }

    /** The work is judged apart from any size, so that a glyph that wins the fallback draws at all of them. */
    private boolean isAffordable() {
        float side = bounds.longerSide();
        float work = 0;
        int points = 0;
        for (int i = 0; i < graph.steps.size() && points <= PaintGraph.MAX_POINTS; i++) {
            Clip innermost = graph.steps.get(i) instanceof Step.Fill fill ? fill.clip() : null;
            float share = innermost == null ? 1 : innermost.bounds().area() / (side * side);
            work += share;
            for (Clip clip = innermost; clip != null; clip = clip.outer()) {
                // Covering a pixel is about four times as quick as colouring it.
                work += share / 4 + clip.points() * clip.extent().longerSide() / (side * LINES_PER_FILL);
                points += clip.points();
            }
        }
        return work <= MAX_WORK && points <= PaintGraph.MAX_POINTS && Float.isFinite(side * side);
    }
}
