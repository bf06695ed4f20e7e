package dev.gesso.text.internal.glyph;

import static dev.gesso.frame.DrawFormat.GLYPH_FILL_ONLY;
import static dev.gesso.text.internal.glyph.Resolution.PHASES;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The glyphs of one font by one {@link GlyphSpec}. It does not keep the font alive. */
final class GlyphSet {
    /** Three roles, each with or without synthetic bold and italic. */
    private static final int VARIANTS = 12;

    final GlyphSpec spec;

    /** A set that is much quicker to draw, once a glyph of this one has needed a stand-in. */
    @Nullable GlyphSet coarse;

    private final GlyphTable glyphs = new GlyphTable();
    private final GlyphTable latest;
    private final int variant;

    // How many glyphs have been counted as new, and in which update.
    private int newGlyphs;
    private long countedIn = -1;

    /** @param latest shared by the font's sets: the last picture of each glyph in each variant, at whatever resolution */
    GlyphSet(GlyphSpec spec, GlyphTable latest) {
        this.spec = spec;
        this.latest = latest;
        int role = spec.role() == 0 ? 0 : spec.role() == GLYPH_FILL_ONLY ? 1 : 2;
        variant = 4 * role + (spec.bold() ? 2 : 0) + (spec.italic() ? 1 : 0);
    }

    @Nullable Glyph find(int id, int phase) {
        return glyphs.find(id * PHASES + phase);
    }

    /** Returns a glyph, which at first has no picture. */
    Glyph get(int id, int phase) {
        Glyph known = find(id, phase);
        int key = id * PHASES + phase;
        return known != null ? known : glyphs.add(key, newGlyph(id, phase, () -> glyphs.remove(key)));
    }

    /** Returns a glyph for one colour of text, from a {@link Glyph#byForeground}. */
    Glyph get(int id, Map<Integer, Glyph> byForeground, int foreground) {
        return byForeground.computeIfAbsent(foreground, unseen -> newGlyph(id, 0, () -> byForeground.remove(unseen)));
    }

    /** Counts one more glyph that has nothing to stand in for it, and returns how many this update has had. */
    int countNewGlyph(long update) {
        newGlyphs = countedIn == update ? newGlyphs + 1 : 1;
        countedIn = update;
        return newGlyphs;
    }

    /** Lets a glyph that has just been drawn stand in for others. */
    void noteDrawn(int id, Glyph glyph) {
        if (glyph.hasInk()) {
            latest.add(id * VARIANTS + variant, glyph);
        }
    }

    /** Returns the nearest thing to a picture that is missing: that of another phase, or else of another resolution. */
    @Nullable Glyph standIn(int id) {
        for (int phase = 0; phase < PHASES; phase++) {
            Glyph other = find(id, phase);
            if (other != null && other.isDrawn()) {
                return other;
            }
        }
        return latest.find(id * VARIANTS + variant);
    }

    private Glyph newGlyph(int id, int phase, Runnable remove) {
        Glyph glyph = new Glyph(gone -> {
            remove.run();
            if (latest.find(id * VARIANTS + variant) == gone) {
                latest.remove(id * VARIANTS + variant);
            }
        });
        glyph.em = spec.em();
        glyph.phase = phase;
        glyph.isField = spec.range() > 0;
        return glyph;
    }
}
