package dev.gesso.text.internal.shaping;

import static dev.gesso.text.internal.shaping.ShapeCache.NOT_PLAIN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;

import dev.gesso.font.internal.Face;
import java.util.Arrays;

/**
 * Remembers what HarfBuzz made of short Latin lines in one font, for those that a {@link PairTable} cannot shape. The
 * key is the whole line, so no context is lost. A line replaces whichever had its slot, and nothing is allocated.
 */
final class RecentLines {
    /** The most characters, and the most glyphs, of a line. */
    static final int MAX_LENGTH = 32;

    private static final int SLOT_BITS = 9;
    private static final int SLOTS = 1 << SLOT_BITS;
    private static final int GOLDEN_RATIO = 0x9E3779B9;

    // By slot.
    private final int[] lengths = new int[SLOTS];
    private final int[] glyphCounts = new int[SLOTS];
    private final int[] widths = new int[SLOTS];

    // By slot, MAX_LENGTH entries each.
    private final char[] texts = new char[SLOTS * MAX_LENGTH];
    private final int[] glyphs = new int[SLOTS * MAX_LENGTH];
    private final float[] origins = new float[SLOTS * MAX_LENGTH];

    /** How many glyphs the last call wrote, which ligatures make fewer than the characters. */
    int glyphCount;

    /** Writes the id and x of each glyph, and returns the width in font units, or {@link ShapeCache#NOT_PLAIN}. */
    int shape(ShapeBuffer buffer, Face face, char[] text, int length, int[] ids, float[] xs) {
        int slot = slotOf(text, length);
        int start = slot * MAX_LENGTH;
        if (!Arrays.equals(texts, start, start + lengths[slot], text, 0, length)) {
            System.arraycopy(text, 0, texts, start, length);
            lengths[slot] = length;
            buffer.setText(text, 0, length);
            int count = buffer.shape(face, 0, length, HB_SCRIPT_LATIN, false, true);
            widths[slot] = count <= MAX_LENGTH ? store(buffer, start, count) : NOT_PLAIN;
            glyphCounts[slot] = widths[slot] == NOT_PLAIN ? 0 : count;
        }
        glyphCount = glyphCounts[slot];
        System.arraycopy(glyphs, start, ids, 0, glyphCount);
        System.arraycopy(origins, start, xs, 0, glyphCount);
        return widths[slot];
    }

    private int store(ShapeBuffer buffer, int start, int count) {
        int pen = 0;
        for (int i = 0; i < count; i++) {
            if (buffer.id(i) == ShapeBuffer.MISSING_GLYPH || buffer.offsetY(i) != 0 || buffer.advance(i) < 0) {
                return NOT_PLAIN;
            }
            glyphs[start + i] = buffer.id(i);
            origins[start + i] = (float) pen + buffer.offsetX(i);
            pen += buffer.advance(i);
        }
        return pen;
    }

    private static int slotOf(char[] text, int length) {
        int hash = 0;
        for (int i = 0; i < length; i++) {
            hash = 31 * hash + text[i];
        }
        return (hash * GOLDEN_RATIO) >>> (Integer.SIZE - SLOT_BITS);
    }
}
