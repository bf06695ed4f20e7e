package dev.gesso.text;

import dev.gesso.font.Font;
import dev.gesso.font.StyledFont;
import dev.gesso.internal.GlyphAtlas;
import dev.gesso.texture.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the pictures in a UI's atlas, and has those made that are not there. It keeps no font or sprite alive. */
final class GlyphCache {
    /** The glyphs of one font at one resolution. */
    private record Strike(float em, int range, int texelsPerPixel, boolean bold, boolean italic, GlyphTable glyphs) {
        boolean suits(StyledFont font, Resolution resolution) {
            return em == resolution.em
                    && range == resolution.range
                    && texelsPerPixel == resolution.texelsPerPixel
                    && bold == font.syntheticBold()
                    && italic == font.syntheticItalic();
        }
    }

    private final GlyphAtlas atlas;
    private final Rasterizer rasterizer;
    private final Map<Font, List<Strike>> strikes = new WeakHashMap<>();
    private final Map<Sprite, GlyphTable> sprites = new WeakHashMap<>();
    private final GlyphTable bars = new GlyphTable();
    private @Nullable Font latestFont;
    private @Nullable Strike latestStrike;

    GlyphCache(GlyphAtlas atlas) {
        this.atlas = atlas;
        rasterizer = new Rasterizer(atlas);
    }

    /** Returns the table to give to {@link #glyph} for a font and a resolution. */
    GlyphTable table(StyledFont font, Resolution resolution) {
        Strike strike = latestStrike;
        if (strike == null || font.font() != latestFont || !strike.suits(font, resolution)) {
            strike = findStrike(font, resolution);
            latestFont = font.font();
            latestStrike = strike;
        }
        return strike.glyphs;
    }

    Glyph glyph(GlyphTable table, StyledFont font, int id, int phase, Resolution resolution) {
        int key = id * Resolution.PHASES + phase;
        Glyph glyph = table.find(key);
        if (glyph == null) {
            glyph = new Glyph(table, key);
            rasterizer.drawGlyph(glyph, font, id, phase, resolution);
            return table.add(glyph);
        }
        return kept(glyph);
    }

    Glyph bar(int thickness, int range) {
        int key = thickness * (Resolution.MAX_FIELD_RANGE + 1) + range;
        Glyph glyph = bars.find(key);
        if (glyph == null) {
            glyph = new Glyph(bars, key);
            rasterizer.drawBar(glyph, thickness, range);
            return bars.add(glyph);
        }
        return kept(glyph);
    }

    /** The width must follow from the height. */
    Glyph sprite(Sprite sprite, int width, int height) {
        GlyphTable table = sprites.computeIfAbsent(sprite, unseen -> new GlyphTable());
        Glyph glyph = table.find(height);
        if (glyph == null) {
            glyph = new Glyph(table, height);
            rasterizer.drawSprite(glyph, sprite, width, height);
            return table.add(glyph);
        }
        return kept(glyph);
    }

    private Glyph kept(Glyph glyph) {
        atlas.keep(glyph);
        return glyph;
    }

    private Strike findStrike(StyledFont font, Resolution resolution) {
        List<Strike> known = strikes.computeIfAbsent(font.font(), unseen -> new ArrayList<>());
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).suits(font, resolution)) {
                return known.get(i);
            }
        }
        Strike strike = new Strike(
                resolution.em,
                resolution.range,
                resolution.texelsPerPixel,
                font.syntheticBold(),
                font.syntheticItalic(),
                new GlyphTable());
        known.add(strike);
        return strike;
    }
}
