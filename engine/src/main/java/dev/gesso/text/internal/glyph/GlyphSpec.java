package dev.gesso.text.internal.glyph;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Strikes.Strike;
import org.jspecify.annotations.Nullable;

/** How a font's glyphs are drawn: a {@link Resolution}, which explains the fields, fixed so that another thread can use it. */
record GlyphSpec(
        float em, int range, int texelsPerPixel, @Nullable Strike strike, int role, boolean bold, boolean italic) {

    static GlyphSpec of(StyledFont font, Resolution resolution) {
        return new GlyphSpec(
                resolution.em,
                resolution.range,
                resolution.texelsPerPixel,
                resolution.strike,
                resolution.role,
                font.syntheticBold(),
                font.syntheticItalic());
    }

    /** Returns whether {@link #of} would give an equal one. */
    boolean matches(StyledFont font, Resolution resolution) {
        return em == resolution.em
                && range == resolution.range
                && texelsPerPixel == resolution.texelsPerPixel
                && (strike == null ? -1 : strike.index()) == resolution.strikeIndex()
                && role == resolution.role
                && bold == font.syntheticBold()
                && italic == font.syntheticItalic();
    }
}
