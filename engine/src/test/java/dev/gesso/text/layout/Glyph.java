package dev.gesso.text.layout;

import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_add_utf16;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_infos;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_positions;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_guess_segment_properties;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_language;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_script;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_language_from_string;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_shape;

import dev.gesso.font.Font;
import dev.gesso.font.internal.Face;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** A copy of a placed glyph that outlives the next layout. */
public record Glyph(Font font, int id, float x, float y) {
    static List<Glyph> of(PlacedText placed) {
        List<Glyph> glyphs = new ArrayList<>();
        for (int r = 0; r < placed.runCount(); r++) {
            GlyphRun run = placed.run(r);
            for (int i = run.start(); i < run.end(); i++) {
                glyphs.add(new Glyph(
                        run.styledFont().font(), placed.glyphIds()[i], placed.glyphXs()[i], placed.glyphYs()[i]));
            }
        }
        return glyphs;
    }

    /** Shapes with HarfBuzz alone, in font units. A last glyph of id -1 marks the pen's end. */
    public static List<Glyph> shaped(Font font, String text, String script) {
        long buffer = hb_buffer_create();
        hb_buffer_add_utf16(buffer, text, 0, text.length());
        hb_buffer_set_script(buffer, Face.tag(script));
        hb_buffer_set_language(buffer, hb_language_from_string("und"));
        hb_buffer_guess_segment_properties(buffer);
        hb_shape(Face.of(font).harfBuzzFont(), buffer, null);
        List<Glyph> glyphs = new ArrayList<>();
        int pen = 0;
        for (hb_glyph_position_t position : hb_buffer_get_glyph_positions(buffer)) {
            int id = hb_buffer_get_glyph_infos(buffer).get(glyphs.size()).codepoint();
            glyphs.add(new Glyph(font, id, (float) pen + position.x_offset(), position.y_offset()));
            pen += position.x_advance();
        }
        glyphs.add(new Glyph(font, -1, pen, 0));
        hb_buffer_destroy(buffer);
        return glyphs;
    }

    static List<Integer> ids(List<Glyph> glyphs) {
        return glyphs.stream().map(Glyph::id).filter(id -> id >= 0).toList();
    }
}
