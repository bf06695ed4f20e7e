package dev.gesso.text.internal.glyph;

import dev.gesso.color.Colors;
import dev.gesso.font.Font;
import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.font.internal.GlyphForm;
import dev.gesso.frame.DrawFormat;
import dev.gesso.internal.glyph.GlyphAtlas;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.texture.Sprite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the pictures in a UI's atlas, and has the missing ones drawn. It keeps no font or sprite alive. */
final class GlyphCache {
    /** The glyphs of one font at one resolution. */
    private record GlyphSet(
            float em,
            int range,
            int texelsPerPixel,
            int strike,
            int role,
            boolean bold,
            boolean italic,
            GlyphTable glyphs) {
        boolean suits(StyledFont font, Resolution resolution) {
            return em == resolution.em
                    && range == resolution.range
                    && texelsPerPixel == resolution.texelsPerPixel
                    && strike == resolution.strikeIndex()
                    && role == resolution.role
                    && bold == font.syntheticBold()
                    && italic == font.syntheticItalic();
        }
    }

    private final GlyphAtlas atlas;
    private final Rasterizer rasterizer;
    private final Warnings warnings;
    private final Map<Font, List<GlyphSet>> sets = new WeakHashMap<>();
    private final Map<Sprite, InlineSprite> sprites = new WeakHashMap<>();
    private final GlyphTable bars = new GlyphTable();
    private @Nullable Font latestFont;
    private @Nullable GlyphSet latestSet;

    GlyphCache(GlyphAtlas atlas, Warnings warnings) {
        this.warnings = warnings;
        this.atlas = atlas;
        rasterizer = new Rasterizer(atlas);
    }

    /** Returns the table to give to {@link #glyph} for a font and a resolution. */
    GlyphTable table(StyledFont font, Resolution resolution) {
        GlyphSet set = latestSet;
        if (set == null || font.font() != latestFont || !set.suits(font, resolution)) {
            set = findSet(font, resolution);
            latestFont = font.font();
            latestSet = set;
        }
        return set.glyphs;
    }

    Glyph glyph(GlyphTable table, StyledFont font, int id, int phase, Resolution resolution) {
        int key = id * Resolution.PHASES + phase;
        Glyph glyph = table.find(key);
        return glyph == null
                ? table.add(key, draw(new Glyph(gone -> table.remove(key)), font, id, phase, resolution))
                : kept(glyph);
    }

    /** Returns the picture for one colour of text, from a glyph's {@link Glyph#byForeground}. */
    Glyph inColor(Map<Integer, Glyph> pictures, StyledFont font, int id, Resolution resolution, int foreground) {
        Glyph glyph = pictures.get(foreground);
        if (glyph == null) {
            glyph = new Glyph(gone -> pictures.remove(foreground));
            rasterizer.drawGlyph(glyph, font, id, 0, resolution, foreground);
            pictures.put(foreground, glyph);
        }
        return kept(glyph);
    }

    Glyph bar(int thickness, Resolution resolution) {
        int key = thickness << Byte.SIZE | resolution.role | resolution.range;
        Glyph glyph = bars.find(key);
        if (glyph == null) {
            glyph = new Glyph(gone -> bars.remove(key));
            rasterizer.drawBar(glyph, thickness, resolution);
            bars.add(key, glyph);
        }
        return kept(glyph);
    }

    /** Returns a sprite's picture. Only the height identifies it, so one height must always come with one width. */
    Glyph sprite(Sprite sprite, int width, int height, Resolution resolution) {
        InlineSprite known = sprites.get(sprite);
        if (known == null) {
            known = new InlineSprite(sprite, atlas, rasterizer);
            sprites.put(sprite, known);
        }
        return kept(known.picture(sprite, width, height, resolution));
    }

    private Glyph draw(Glyph glyph, StyledFont font, int id, int phase, Resolution resolution) {
        if (resolution.role != DrawFormat.GLYPH_UNDERLAY_ONLY
                && Face.of(font.font()).form(id) == GlyphForm.LAYERS_WITH_FOREGROUND) {
            glyph.byForeground = new HashMap<>();
        } else if (!rasterizer.drawGlyph(glyph, font, id, phase, resolution, Colors.WHITE)
                && id != PlacedText.MISSING_GLYPH) {
            warnings.glyphIsUnreadable(font.font(), id);
        }
        return glyph;
    }

    private Glyph kept(Glyph glyph) {
        atlas.keep(glyph);
        return glyph;
    }

    private GlyphSet findSet(StyledFont font, Resolution resolution) {
        List<GlyphSet> known = sets.computeIfAbsent(font.font(), unseen -> new ArrayList<>());
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).suits(font, resolution)) {
                return known.get(i);
            }
        }
        GlyphSet set = new GlyphSet(
                resolution.em,
                resolution.range,
                resolution.texelsPerPixel,
                resolution.strikeIndex(),
                resolution.role,
                font.syntheticBold(),
                font.syntheticItalic(),
                new GlyphTable());
        known.add(set);
        return set;
    }
}
