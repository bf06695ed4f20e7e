package dev.gesso.internal.geometry;

import static dev.gesso.frame.DrawFormat.CELL_SHIFT;
import static dev.gesso.frame.DrawFormat.GLYPH_WORDS;
import static dev.gesso.frame.DrawFormat.KIND_GLYPH;
import static dev.gesso.frame.DrawFormat.KIND_PAIR;
import static dev.gesso.frame.DrawFormat.KIND_QUAD;
import static dev.gesso.frame.DrawFormat.KIND_SLICE;
import static dev.gesso.frame.DrawFormat.OFFSET_SHIFT;
import static dev.gesso.frame.DrawFormat.PAIR_WORDS;

/**
 * Packs all that the draw order needs to know about a mesh into one int, its <em>shape</em>. A rebuild that keeps the shape leaves the
 * order alone.
 *
 * <pre>
 * quads or nine-slices   records           &lt;&lt; 9 | copies that the shader draws &lt;&lt; 3 | form
 * glyphs                 glyphs and styles &lt;&lt; 9 | copies that the shader draws &lt;&lt; 3 | form
 * triangles              pairs             &lt;&lt; 9 | extra vertex channels        &lt;&lt; 3 | form
 * </pre>
 */
public final class MeshShape {
    public static final int QUADS = 0;
    static final int SLICES = 1;
    static final int HOLLOW_SLICES = 2;
    public static final int TRIANGLES = 3;
    static final int GLYPHS = 4;

    static final int EMPTY = 0;
    static final int RECORD_WORDS = 10;
    static final int RECORD_BYTES = RECORD_WORDS * Integer.BYTES;
    static final int GLYPH_BYTES = GLYPH_WORDS * Integer.BYTES;

    private static final int CENTER_CELL = 4;

    private MeshShape() {}

    static int of(int form, int channelsOrCopies, int count) {
        return (count << 9) | (channelsOrCopies << 3) | form;
    }

    public static int form(int shape) {
        return shape & 7;
    }

    public static int channels(int shape) {
        return form(shape) == TRIANGLES ? (shape >>> 3) & 0x3F : 0;
    }

    public static boolean hasZ(int shape) {
        return (channels(shape) & 1) != 0;
    }

    public static int copies(int shape) {
        return form(shape) == TRIANGLES ? 0 : (shape >>> 3) & 0x3F;
    }

    public static int count(int shape) {
        return shape >>> 9;
    }

    /** Returns the size of a mesh that is not made of triangles. */
    static int bytes(int shape) {
        return count(shape) * (form(shape) == GLYPHS ? GLYPH_BYTES : RECORD_BYTES);
    }

    /** Returns how many records it takes to hold some bytes. */
    static int records(int bytes) {
        return (bytes + RECORD_BYTES - 1) / RECORD_BYTES;
    }

    /** Returns how many entries the mesh takes in the draw order. */
    public static int entries(int shape) {
        return entriesPerCopy(shape) * (copies(shape) + 1);
    }

    public static int entriesPerCopy(int shape) {
        int form = form(shape);
        if (form == GLYPHS) {
            // The style that a mesh of glyphs starts with has no entry.
            return count(shape) - 1;
        }
        return form == QUADS || form == TRIANGLES ? count(shape) : count(shape) / 2 * cells(form);
    }

    /** Returns the primitive word of the first entry of a mesh that starts at a record. */
    public static int firstPrimitive(int form, int firstRecord) {
        int kind = form == QUADS ? KIND_QUAD : form == GLYPHS ? KIND_GLYPH : form == TRIANGLES ? KIND_PAIR : KIND_SLICE;
        return ((firstRecord * RECORD_WORDS + (form == GLYPHS ? GLYPH_WORDS : 0)) << OFFSET_SHIFT) | kind;
    }

    /** Returns what to add to that for a later entry. */
    public static int primitiveStep(int form, int entry) {
        if (form != SLICES && form != HOLLOW_SLICES) {
            return (entry * (form == QUADS ? RECORD_WORDS : form == GLYPHS ? GLYPH_WORDS : PAIR_WORDS)) << OFFSET_SHIFT;
        }
        int slice = form == SLICES ? entry / 9 : entry / 8;
        return ((slice * 2 * RECORD_WORDS) << OFFSET_SHIFT) | (cell(form, entry - slice * cells(form)) << CELL_SHIFT);
    }

    /** Returns how many cells a nine-slice of this form draws. */
    static int cells(int form) {
        return form == SLICES ? 9 : 8;
    }

    /** Returns the place in the grid of a nine-slice's nth drawn cell. */
    static int cell(int form, int nth) {
        return form == HOLLOW_SLICES && nth >= CENTER_CELL ? nth + 1 : nth;
    }
}
