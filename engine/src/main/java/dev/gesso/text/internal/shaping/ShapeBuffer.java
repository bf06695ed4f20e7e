package dev.gesso.text.internal.shaping;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_LTR;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_RTL;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_GLYPH_FLAG_UNSAFE_TO_BREAK;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_clear_contents;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_length;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_direction;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_script;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_feature_from_string;
import static org.lwjgl.util.harfbuzz.HarfBuzz.nhb_buffer_add_utf16;
import static org.lwjgl.util.harfbuzz.HarfBuzz.nhb_buffer_get_glyph_infos;
import static org.lwjgl.util.harfbuzz.HarfBuzz.nhb_buffer_get_glyph_positions;
import static org.lwjgl.util.harfbuzz.HarfBuzz.nhb_shape;

import dev.gesso.font.internal.Face;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.util.Objects;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Calls HarfBuzz without garbage. */
final class ShapeBuffer {
    /** HarfBuzz looks at five code points on either side of a text. */
    private static final int CONTEXT = 10;

    /** The field after the code point, which HarfBuzz's {@code hb_glyph_info_get_glyph_flags} macro reads. */
    private static final int FLAGS = hb_glyph_info_t.CODEPOINT + Integer.BYTES;

    /** How often HarfBuzz has been called. */
    long calls;

    private final long buffer = hb_buffer_create();
    private final hb_feature_t.Buffer noLigatures = hb_feature_t.create(2);
    private CharBuffer text = allocate(64);
    private int glyphCount;
    private long infos;
    private long positions;

    ShapeBuffer() {
        long handle = buffer;
        Face.CLEANER.register(this, () -> hb_buffer_destroy(handle));
        hb_feature_from_string("-liga", noLigatures.get(0));
        hb_feature_from_string("-clig", noLigatures.get(1));
    }

    /** Adds the glyphs of a range of characters as if it stood alone. Their clusters count from its start. */
    void shapeAlone(Face face, Mode mode, char[] chars, int start, int end, Glyphs out) {
        run(face, mode, chars, start, start, end, end);
        collect(mode, 0, out);
    }

    /** Adds the glyphs of a range of a text. The characters round it still decide how letters join. */
    void shapeInText(Face face, Mode mode, char[] chars, int length, int start, int end, Glyphs out) {
        int from = Math.max(0, start - CONTEXT);
        run(face, mode, chars, from, start, end, Math.min(length, end + CONTEXT));
        collect(mode, from, out);
    }

    private void run(Face face, Mode mode, char[] chars, int from, int start, int end, int to) {
        if (to - from > text.capacity()) {
            text = allocate(Math.max(to - from, 2 * text.capacity()));
        }
        text.put(0, chars, from, to - from);
        calls++;
        try {
            hb_buffer_clear_contents(buffer);
            nhb_buffer_add_utf16(buffer, memAddress(text), to - from, start - from, end - start);
            hb_buffer_set_direction(buffer, mode.rightToLeft() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
            hb_buffer_set_script(buffer, mode.script());
            nhb_shape(
                    face.harfBuzzFont(), buffer, noLigatures.address(), mode.ligatures() ? 0 : noLigatures.capacity());
            infos = nhb_buffer_get_glyph_infos(buffer, NULL);
            positions = nhb_buffer_get_glyph_positions(buffer, NULL);
            glyphCount = hb_buffer_get_length(buffer);
        } finally {
            Reference.reachabilityFence(face);
            Reference.reachabilityFence(this);
        }
    }

    private void collect(Mode mode, int firstCharacter, Glyphs out) {
        int first = out.extend(glyphCount);
        for (int i = 0; i < glyphCount; i++) {
            int shaped = mode.rightToLeft() ? glyphCount - 1 - i : i;
            int id = info(shaped, hb_glyph_info_t.CODEPOINT);
            int cluster = firstCharacter + info(shaped, hb_glyph_info_t.CLUSTER);
            // A damaged character map can give any number, which is read as the missing glyph.
            out.set(first + i, id == (char) id ? id : 0, cluster, position(shaped, hb_glyph_position_t.X_ADVANCE), 0);
            out.setCluster(first + i, cluster, (info(shaped, FLAGS) & HB_GLYPH_FLAG_UNSAFE_TO_BREAK) == 0);
            out.move(first + i, (float) position(shaped, hb_glyph_position_t.X_OFFSET), (float)
                    position(shaped, hb_glyph_position_t.Y_OFFSET));
        }
    }

    private int info(int glyph, int field) {
        return read(infos + field, glyph, hb_glyph_info_t.SIZEOF);
    }

    private int position(int glyph, int field) {
        return read(positions + field, glyph, hb_glyph_position_t.SIZEOF);
    }

    private int read(long first, int glyph, int stride) {
        try {
            return memGetInt(first + (long) Objects.checkIndex(glyph, glyphCount) * stride);
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    private static CharBuffer allocate(int chars) {
        return ByteBuffer.allocateDirect(chars * Character.BYTES)
                .order(ByteOrder.nativeOrder())
                .asCharBuffer();
    }
}
