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

/** Calls HarfBuzz without garbage. Results are in font units, from left to right, and hold until the next call. */
public final class ShapeBuffer {
    /** The glyph id of a character that the font lacks. */
    public static final int MISSING_GLYPH = 0;

    /** The field after the code point, which HarfBuzz's {@code hb_glyph_info_get_glyph_flags} macro reads. */
    private static final int FLAGS = hb_glyph_info_t.CODEPOINT + Integer.BYTES;

    private final long buffer = hb_buffer_create();
    private final hb_feature_t.Buffer noLigatures = hb_feature_t.create(2);
    private CharBuffer text = allocate(64);
    private int length;
    private int glyphCount;
    private long infos;
    private long positions;

    ShapeBuffer() {
        long handle = buffer;
        Face.CLEANER.register(this, () -> hb_buffer_destroy(handle));
        hb_feature_from_string("-liga", noLigatures.get(0));
        hb_feature_from_string("-clig", noLigatures.get(1));
    }

    public void setText(char[] chars, int start, int end) {
        length = end - start;
        if (length > text.capacity()) {
            text = allocate(Math.max(length, 2 * text.capacity()));
        }
        text.put(0, chars, start, length);
    }

    /** Shapes a range of the text, and returns the number of glyphs. The characters round it still decide how letters join. */
    public int shape(Face face, int start, int end, int script, boolean rightToLeft, boolean ligatures) {
        try {
            hb_buffer_clear_contents(buffer);
            nhb_buffer_add_utf16(buffer, memAddress(text), length, start, end - start);
            hb_buffer_set_direction(buffer, rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
            hb_buffer_set_script(buffer, script);
            nhb_shape(face.harfBuzzFont(), buffer, noLigatures.address(), ligatures ? 0 : noLigatures.capacity());
            infos = nhb_buffer_get_glyph_infos(buffer, NULL);
            positions = nhb_buffer_get_glyph_positions(buffer, NULL);
            glyphCount = hb_buffer_get_length(buffer);
            return glyphCount;
        } finally {
            Reference.reachabilityFence(face);
            Reference.reachabilityFence(this);
        }
    }

    /** A damaged character map can give any number, which is read as a missing glyph. */
    public int id(int glyph) {
        int id = info(glyph, hb_glyph_info_t.CODEPOINT);
        return id == (char) id ? id : MISSING_GLYPH;
    }

    /** Returns the index of the first character that a glyph stands for. */
    public int cluster(int glyph) {
        return info(glyph, hb_glyph_info_t.CLUSTER);
    }

    /** Returns whether both sides shape as they did if the text is cut before a glyph's cluster. */
    public boolean isSafeToBreak(int glyph) {
        return (info(glyph, FLAGS) & HB_GLYPH_FLAG_UNSAFE_TO_BREAK) == 0;
    }

    public int advance(int glyph) {
        return position(glyph, hb_glyph_position_t.X_ADVANCE);
    }

    public int offsetX(int glyph) {
        return position(glyph, hb_glyph_position_t.X_OFFSET);
    }

    public int offsetY(int glyph) {
        return position(glyph, hb_glyph_position_t.Y_OFFSET);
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
