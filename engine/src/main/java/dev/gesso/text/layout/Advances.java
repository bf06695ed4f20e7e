package dev.gesso.text.layout;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.font.internal.Strikes;
import dev.gesso.text.internal.shaping.Glyphs;

/** Corrects newly shaped glyphs, from a first to the last, for what HarfBuzz does not know. Lengths are font units. */
final class Advances {
    private Advances() {}

    /** Makes room to draw a box for each missing glyph, where the font has none of its own, and returns the added width. */
    static double widenBoxes(Face face, Glyphs glyphs, int first) {
        double added = 0;
        for (int glyph = first; face.hasBlankNotdef() && glyph < glyphs.count(); glyph++) {
            if (glyphs.id(glyph) == PlacedText.MISSING_GLYPH) {
                float advance = PlacedText.MISSING_BOX_ADVANCE * face.unitsPerEm + glyphs.kerning(glyph);
                added += advance - glyphs.advance(glyph);
                glyphs.setAdvance(glyph, advance);
            }
        }
        return added;
    }

    /** Applies an item's letter spacing, synthetic bold and pixel grid to glyphs of some width, and returns their new one. */
    static double adjust(Item item, Glyphs glyphs, int first, double width) {
        if (item.spacing == 0 && !item.font.syntheticBold() && !item.face.isPixelFont()) {
            return width;
        }
        if (item.face.isPixelFont()) {
            fitToPixels(item, glyphs, first);
        }
        float extra = item.spacing + boldGrowth(item) * item.face.unitsPerEm;
        if (extra != 0) {
            space(item, extra, glyphs, first);
        }
        return glyphs.width(first, glyphs.count());
    }

    /** Returns how many ems synthetic bold adds to a glyph. */
    private static float boldGrowth(Item item) {
        if (!item.font.syntheticBold()) {
            return 0;
        }
        if (item.face.isPixelFont()) {
            Strikes.Strike strike = item.face.strikes.forSize(item.size);
            return strike.boldGrowth() / strike.em();
        }
        return StyledFont.BOLD_GROWTH;
    }

    private static void fitToPixels(Item item, Glyphs glyphs, int first) {
        Face face = item.face;
        Strikes.Strike strike = face.strikes.forSize(item.size);
        synchronized (face) {
            for (int glyph = first; glyph < glyphs.count(); glyph++) {
                if (glyphs.id(glyph) != PlacedText.MISSING_GLYPH || !face.hasBlankNotdef()) {
                    glyphs.setAdvance(glyph, face.pixelAdvance(glyphs.id(glyph), (int) glyphs.advance(glyph), strike));
                    forbidCutIfKerned(glyphs, glyph);
                }
            }
        }
    }

    private static void space(Item item, float extra, Glyphs glyphs, int first) {
        for (int start = first, end = first; start < glyphs.count(); start = end) {
            float advance = 0;
            while (end < glyphs.count() && glyphs.cluster(end) == glyphs.cluster(start)) {
                advance += glyphs.advance(end++);
            }
            if (advance > 0) {
                // Extra room goes after a cluster's rightmost glyph, which keeps marks on their letters.
                int rightmost = item.isRightToLeft() ? start : end - 1;
                // A pen that moved backwards would make part of a line wider than the whole.
                glyphs.setAdvance(rightmost, glyphs.advance(rightmost) + Math.max(extra, -advance));
            }
            if (Math.min(advance, advance - glyphs.kerning(end - 1)) + Math.min(extra, 0) <= 0) {
                forbidCutIfKerned(glyphs, end - 1);
            }
        }
    }

    /** For a glyph whose advance without its kerning can no longer be found by subtraction. */
    private static void forbidCutIfKerned(Glyphs glyphs, int glyph) {
        if (glyphs.kerning(glyph) != 0) {
            glyphs.setCluster(glyph + 1, glyphs.cluster(glyph + 1), false);
        }
    }
}
