package dev.gesso.text.internal.glyph;

import dev.gesso.font.Font;
import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.font.internal.GlyphForm;
import dev.gesso.frame.DrawFormat;
import dev.gesso.internal.glyph.GlyphAtlas;
import dev.gesso.texture.Sprite;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the pictures in a UI's atlas, and has the missing ones drawn. It keeps no font or sprite alive. */
final class GlyphCache {
    /** A bar is cut down its middle column, into its two ends and that column. */
    enum BarPart {
        START,
        MIDDLE,
        END
    }

    private record FontGlyphs(List<GlyphSet> sets, GlyphTable latest, WeakReference<Face> face) {}

    /** Set whenever a stand-in, or nothing, is given for a picture that is yet to come. */
    boolean incomplete;

    /** Set whenever a glyph is asked for whose picture depends on the text's colour. */
    boolean usedForeground;

    /** Whether the text that is being drawn has an outline or a blur. */
    boolean spreads;

    private final GlyphAtlas atlas;
    private final BackgroundGlyphs background;
    private final Warnings warnings;
    private final Rasterizer rasterizer = new Rasterizer();
    private final Resolution coarse = new Resolution();
    private final Map<Font, FontGlyphs> fonts = new WeakHashMap<>();
    private final Map<Sprite, InlineSprite> sprites = new WeakHashMap<>();
    private final GlyphTable bars = new GlyphTable();

    GlyphCache(GlyphAtlas atlas, BackgroundGlyphs background, Warnings warnings) {
        this.atlas = atlas;
        this.background = background;
        this.warnings = warnings;
    }

    GlyphSet set(StyledFont font, Resolution resolution) {
        FontGlyphs known = glyphsOf(font.font());
        for (int i = 0; i < known.sets.size(); i++) {
            if (known.sets.get(i).spec.matches(font, resolution)) {
                return known.sets.get(i);
            }
        }
        GlyphSet set = new GlyphSet(GlyphSpec.of(font, resolution), known.latest);
        known.sets.add(set);
        return set;
    }

    /** Returns the same weak reference each time, which makes no garbage. */
    WeakReference<Face> reference(Font font) {
        return glyphsOf(font).face;
    }

    /**
     * Returns a glyph that has ink, or null. While its picture is yet to come, that may be one of another size or phase.
     *
     * @param foreground the text's colour, which a colour glyph may use
     */
    @Nullable Glyph glyph(GlyphSet set, StyledFont font, int id, int phase, int foreground) {
        Glyph glyph = set.get(id, phase);
        if (glyph.byForeground == null && glyph.state == Glyph.State.MISSING && usesForeground(set, font, id)) {
            glyph.byForeground = new HashMap<>();
        }
        if (glyph.byForeground != null) {
            usedForeground = true;
            glyph = set.get(id, glyph.byForeground, foreground);
        }
        if (!glyph.isDrawn()) {
            glyph = drawOrReplace(new GlyphOrder(Face.of(font.font()), set, glyph, id, foreground), font);
        }
        return glyph != null && glyph.hasInk() ? keep(glyph) : null;
    }

    @SuppressWarnings("EnumOrdinal")
    Glyph bar(int thickness, BarPart part, Resolution resolution) {
        int key = (thickness << Byte.SIZE | resolution.role | resolution.range) << 2 | part.ordinal();
        Glyph glyph = bars.find(key);
        if (glyph == null) {
            glyph = new Glyph(gone -> bars.remove(key));
            Picture whole = rasterizer.drawBar(thickness, resolution.range, resolution.role);
            int middle = whole.width / 2;
            whole.columns(part == BarPart.START ? 0 : middle, part == BarPart.MIDDLE ? 1 : middle + 1)
                    .addTo(atlas, glyph);
            bars.add(key, glyph);
        }
        return keep(glyph);
    }

    /** Returns a sprite's picture. Only the height identifies it, so one height must always come with one width. */
    Glyph sprite(Sprite sprite, int width, int height, Resolution resolution) {
        InlineSprite known = sprites.get(sprite);
        if (known == null) {
            known = new InlineSprite(sprite, atlas, rasterizer);
            sprites.put(sprite, known);
        }
        return keep(known.picture(sprite, width, height, resolution));
    }

    /** Returns the number to give to {@link Glyph#keepIn}, for a glyph that was found in its set. */
    long update() {
        return atlas.update();
    }

    private Glyph keep(Glyph glyph) {
        glyph.keepIn(update());
        return glyph;
    }

    private FontGlyphs glyphsOf(Font font) {
        return fonts.computeIfAbsent(
                font,
                unseen -> new FontGlyphs(new ArrayList<>(), new GlyphTable(), new WeakReference<>(Face.of(unseen))));
    }

    private static boolean usesForeground(GlyphSet set, StyledFont font, int id) {
        Face face = Face.of(font.font());
        return face.hasColor()
                && set.spec.role() != DrawFormat.GLYPH_UNDERLAY_ONLY
                && face.form(id) == GlyphForm.LAYERS_WITH_FOREGROUND;
    }

    private @Nullable Glyph drawOrReplace(GlyphOrder order, StyledFont font) {
        Glyph standIn = order.set().standIn(order.id());
        // Where a field was to give the outline, a bitmap is only the last resort.
        boolean suffices = standIn != null && (standIn.isField || !spreads || !order.glyph().isField);
        if (background.takeTimeFor(order, suffices)) {
            return draw(order, font);
        }
        background.submit(order);
        incomplete = true;
        // A small bitmap would be blurred at a title's size, and has no outline.
        Glyph rough = order.isSlow() && !order.isInColor() ? coarseGlyph(order, font) : null;
        return rough != null ? rough : standIn;
    }

    private @Nullable Glyph coarseGlyph(GlyphOrder fine, StyledFont font) {
        GlyphSet set = fine.set().coarse;
        if (set == null) {
            coarse.chooseCoarser(fine.set().spec);
            set = set(font, coarse);
            fine.set().coarse = set;
        }
        Glyph glyph = set.get(fine.id(), 0);
        if (glyph.isDrawn()) {
            return glyph;
        }
        GlyphOrder order = new GlyphOrder(fine.face(), set, glyph, fine.id(), fine.foreground());
        return background.takeTimeFor(order, false) ? draw(order, font) : null;
    }

    private Glyph draw(GlyphOrder order, StyledFont font) {
        Picture picture = order.draw(rasterizer, order.face());
        order.fill(atlas, picture);
        if (order.needsWarning(picture)) {
            warnings.glyphIsUnreadable(font.font(), order.id());
        }
        return order.glyph();
    }
}
