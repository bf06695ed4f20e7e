package dev.gesso.text.internal.glyph;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_glyph_extents;

import dev.gesso.font.Font;
import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.text.layout.GlyphRun;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.text.layout.TextRect;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.harfbuzz.hb_glyph_extents_t;

/** Finds how far a text can paint outside its box, from the fonts' own measures of its glyphs and without drawing any. */
final class Ink {
    /** Ems round a glyph's outline, for synthetic bold, hinting and the border of its picture. */
    private static final float MARGIN = 0.5f;

    /** The box round a glyph's outline, in ems from its origin. */
    private record Extent(float left, float bottom, float right, float top) {}

    private final Map<Font, Extent[]> extentsByGlyph = new WeakHashMap<>();

    /** Returns the farthest that the glyphs, sprites and underlines reach from a box, on any side. */
    float overhang(PlacedText text, float width, float height) {
        float em = text.size();
        float farthest = 0;
        for (int i = 0; i < text.runCount(); i++) {
            em = Math.max(em, text.run(i).size());
            farthest = Math.max(farthest, overhang(text, text.run(i), width, height));
        }
        // Closely spaced lines can leave the text's bounds, and take their sprites and underlines along.
        for (int i = 0; i < text.spriteCount(); i++) {
            // The border of a sprite's picture is half a texel, and a sprite may be one texel high.
            TextRect sprite = text.sprite(i);
            farthest = Math.max(farthest, overhang(sprite, width, height) + sprite.height());
        }
        for (int i = 0; i < text.underlineCount(); i++) {
            farthest = Math.max(farthest, overhang(text.underline(i), width, height) + em);
        }
        // An em round the lines' bounds also covers glyphs that the font has no measures for, such as the box for a
        // missing one.
        return Math.max(farthest, overhang(text.bounds(), width, height) + em);
    }

    private float overhang(PlacedText text, GlyphRun run, float width, float height) {
        Font font = run.styledFont().font();
        float shear = run.styledFont().syntheticItalic() ? StyledFont.ITALIC_SHEAR : 0;
        float size = run.size();
        Extent[] extents = extentsByGlyph.computeIfAbsent(font, unseen -> new Extent[0]);
        float farthest = Float.NEGATIVE_INFINITY;
        for (int i = run.start(); i < run.end(); i++) {
            int id = text.glyphIds()[i];
            if (id >= extents.length) {
                extents = Arrays.copyOf(extents, Math.max(id + 1, 2 * extents.length));
                extentsByGlyph.put(font, extents);
            }
            if (extents[id] == null) {
                extents[id] = measure(Face.of(font), id);
            }
            Extent glyph = extents[id];
            float x = text.glyphXs()[i];
            float y = text.glyphYs()[i];
            float left = x + (glyph.left + shear * glyph.bottom) * size;
            float right = x + (glyph.right + shear * glyph.top) * size;
            farthest = Math.max(
                    farthest, overhang(left, y + glyph.bottom * size, right, y + glyph.top * size, width, height));
        }
        return farthest + MARGIN * size;
    }

    private static float overhang(TextRect rect, float width, float height) {
        return overhang(rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax(), width, height);
    }

    private static float overhang(float left, float bottom, float right, float top, float width, float height) {
        return Math.max(Math.max(-left, right - width), Math.max(-bottom, top - height));
    }

    private static Extent measure(Face face, int id) {
        try (MemoryStack stack = stackPush()) {
            hb_glyph_extents_t box = hb_glyph_extents_t.calloc(stack);
            hb_font_get_glyph_extents(face.harfBuzzFont(), id, box);
            float em = face.unitsPerEm;
            // HarfBuzz's height runs down from the top, and is negative.
            return new Extent(
                    box.x_bearing() / em,
                    (box.y_bearing() + box.height()) / em,
                    (box.x_bearing() + box.width()) / em,
                    box.y_bearing() / em);
        } finally {
            Reference.reachabilityFence(face);
        }
    }
}
