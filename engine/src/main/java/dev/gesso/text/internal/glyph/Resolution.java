package dev.gesso.text.internal.glyph;

import static dev.gesso.frame.DrawFormat.GLYPH_FILL_ONLY;
import static dev.gesso.frame.DrawFormat.GLYPH_UNDERLAY_ONLY;

import dev.gesso.font.internal.Face;
import dev.gesso.font.internal.Strikes.Strike;
import dev.gesso.material.TextEffects;
import org.jspecify.annotations.Nullable;

/** Chooses how text of some size is drawn: by bitmaps that match the screen's pixels, or by distance fields. */
final class Resolution {
    /** The most sub-pixel positions, from left to right, that a glyph has a bitmap for. */
    static final int PHASES = 4;

    static final int UNHINTED = 0;
    static final int MAX_FIELD_RANGE = 32;

    // The largest ems, in pixels, that count as small, that get bitmaps, and that get colour bitmaps of their exact
    // size.
    private static final float MAX_SMALL = 24;
    private static final float MAX_BITMAP = 48;
    private static final float MAX_COLORED = 256;

    private static final float SIZES_PER_PIXEL = 4;
    private static final int MIN_FIELD_EM = 32;
    private static final int MIN_FIELD_RANGE = 4;

    /** The texels that a field needs beyond its effects, for their edge to be smooth. */
    private static final float FIELD_MARGIN = 1.5f;

    /** The scale of text that is not aligned with the pixels is known only to within this factor. */
    private static final float HALF_OCTAVE = 1.42f;

    /** The texels to an em. */
    float em;

    /** How many texels a field reaches from the edge, or 0 for bitmaps. */
    int range;

    /** How many texels make one of the pixels that outlines are fitted to, or {@link #UNHINTED}. */
    int texelsPerPixel;

    /** How many of the {@link #PHASES} lie between those that are used. */
    int phaseStep;

    float unitsPerTexel;

    /** Which bitmaps of a pixel font to draw from. */
    @Nullable Strike strike;

    /** What the picture is for: {@code GLYPH_FILL_ONLY}, {@code GLYPH_UNDERLAY_ONLY} (the shadow and outline), or 0 for both. */
    int role;

    // Of the text that is being drawn.
    private float pixelsPerUnit;
    private boolean aligned;
    private boolean underlaid;

    /** How far its effects reach from a glyph's edge, in units. */
    private float effectSpread;

    void begin(float newPixelsPerUnit, boolean isAligned, TextEffects effects) {
        pixelsPerUnit = newPixelsPerUnit;
        aligned = isAligned;
        underlaid = effects.hasOutline() || effects.hasShadow();
        effectSpread = effects.spread();
    }

    void beginAs(Resolution other) {
        pixelsPerUnit = other.pixelsPerUnit;
        aligned = other.aligned;
        underlaid = other.underlaid;
        effectSpread = other.effectSpread;
    }

    /** Returns whether the two would make the same choices. */
    boolean beganAs(Resolution other) {
        return pixelsPerUnit == other.pixelsPerUnit
                && aligned == other.aligned
                && underlaid == other.underlaid
                && effectSpread == other.effectSpread;
    }

    void chooseForGlyphs(Face face, float size) {
        if (face.hasColor()) {
            chooseForColors(size);
        } else if (!face.isPixelFont()) {
            chooseForShapes(size);
        } else {
            // As with colours, bitmaps start on whole pixels, and are kept to a larger size: a field would round them.
            if (aligned && size * pixelsPerUnit <= MAX_COLORED) {
                chooseForColors(size);
            } else {
                chooseForShapes(size);
            }
            strike = face.strikes.forScreen(size, isExact() ? em : size);
        }
    }

    void chooseForColors(float size) {
        choose(size, 0, true);
        role = underlaid ? GLYPH_FILL_ONLY : 0;
    }

    /** One picture serves the fill and the effects, unless these reach further than a field that is fine enough can. */
    void chooseForShapes(float size) {
        choose(size, effectSpread, false);
        role = 0;
        if (fallsShort(size)) {
            choose(size, 0, false);
            role = GLYPH_FILL_ONLY;
        }
    }

    /** Returns whether the last choice needs a second picture, for its shadow and its outline. */
    boolean needsSilhouette() {
        return role == GLYPH_FILL_ONLY;
    }

    /** Chooses that second picture. It has no fill to keep sharp, so it is as coarse as its reach needs. */
    void chooseForSilhouette(Resolution fill, float size) {
        beginAs(fill);
        choose(size, effectSpread, false);
        while (em >= 2 && fallsShort(size)) {
            em = Integer.highestOneBit((int) Math.ceil(em) - 1);
            texelsPerPixel = UNHINTED;
            unitsPerTexel = size / em;
        }
        strike = fill.strike;
        role = GLYPH_UNDERLAY_ONLY;
    }

    /** Chooses the coarsest field whose effects reach as far as a fine one's, to stand in for that. */
    void chooseCoarser(GlyphSpec fine) {
        em = MIN_FIELD_EM;
        range = Math.max(
                MIN_FIELD_RANGE, (int) Math.ceil((fine.range() - FIELD_MARGIN) * em / fine.em() + FIELD_MARGIN));
        texelsPerPixel = UNHINTED;
        strike = fine.strike();
        role = fine.role();
    }

    /** Returns whether the effects reach further than the field that was chosen. */
    boolean fallsShort(float size) {
        return range > 0 && !reaches(effectSpread / size, range);
    }

    /** Returns the number of the {@link #strike}, or -1. */
    int strikeIndex() {
        return strike == null ? -1 : strike.index();
    }

    /** Returns whether a texel is a pixel, so that glyphs must start on whole pixels. */
    boolean isExact() {
        return texelsPerPixel == 1;
    }

    /** @param colored whether the pictures have colours of their own, which no field can hold */
    private void choose(float size, float spread, boolean colored) {
        float pixels = size * pixelsPerUnit;
        strike = null;
        range = 0;
        texelsPerPixel = UNHINTED;
        phaseStep = colored ? PHASES : pixels > MAX_SMALL ? 2 : 1;
        if (aligned && (colored ? pixels <= MAX_COLORED : pixels <= MAX_BITMAP && spread == 0)) {
            fitToPixels(pixels, 1);
        } else if (colored) {
            em = Math.min(MAX_COLORED, 4 * (1 + (float) Math.floor(pixels * HALF_OCTAVE / 4)));
        } else {
            // Effects need a field, but small text needs hinting as much with them as without.
            if (aligned && pixels <= MAX_SMALL) {
                fitToPixels(pixels, 2);
            } else {
                chooseTier(pixels, spread / size);
            }
            range = MIN_FIELD_RANGE;
            while (range < MAX_FIELD_RANGE && !reaches(spread / size, range)) {
                // Steps grow, so that an effect which animates makes few sets of pictures.
                range += Integer.highestOneBit(range) / 4;
            }
        }
        unitsPerTexel = texelsPerPixel == UNHINTED ? size / em : 1 / (pixelsPerUnit * texelsPerPixel);
    }

    private void fitToPixels(float pixels, int texels) {
        texelsPerPixel = texels;
        em = texels * Math.max(1, Math.round(pixels * SIZES_PER_PIXEL) / SIZES_PER_PIXEL);
    }

    /** A field stays crisp at two or three pixels a texel. Wide effects take a coarser one, whose range reaches further. */
    private void chooseTier(float pixels, float spreadInEms) {
        em = pixels <= 32 ? MIN_FIELD_EM : pixels <= 80 ? 64 : pixels <= 200 ? 128 : 256;
        while (em > MIN_FIELD_EM && !reaches(spreadInEms, MAX_FIELD_RANGE)) {
            em /= 2;
        }
    }

    private boolean reaches(float spreadInEms, int fieldRange) {
        return spreadInEms * em + FIELD_MARGIN <= fieldRange;
    }
}
