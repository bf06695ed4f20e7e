package dev.gesso.internal.geometry;

import static dev.gesso.frame.DrawFormat.CELL_SHIFT;
import static dev.gesso.frame.DrawFormat.GLYPH_WORDS;
import static dev.gesso.frame.DrawFormat.KIND_GLYPH;
import static dev.gesso.frame.DrawFormat.KIND_PAIR;
import static dev.gesso.frame.DrawFormat.KIND_QUAD;
import static dev.gesso.frame.DrawFormat.KIND_SLICE;
import static dev.gesso.frame.DrawFormat.OFFSET_SHIFT;
import static dev.gesso.frame.DrawFormat.PAIR_WORDS;

import dev.gesso.frame.DrawFormat;

/**
 * Packs all that the draw order needs to know about a mesh into one int, its <em>shape</em>. A rebuild that keeps the shape leaves the
 * order alone.
 *
 * <pre>
 * records     records           &lt;&lt; 10 | effects left to the shader  &lt;&lt; 4 | form
 * glyphs      glyphs and styles &lt;&lt; 10 | effects left to the shader  &lt;&lt; 4 | form
 * triangles   pairs             &lt;&lt; 10 | extra vertex channels        &lt;&lt; 4 | form
 * </pre>
 */
public final class MeshShape {
    public static final int QUADS = 0;
    static final int SLICES = 1;
    static final int HOLLOW_SLICES = 2;
    public static final int TRIANGLES = 3;
    static final int GLYPHS = 4;

    /** Tiled nine-slices without borders, of which only the centre is drawn. */
    static final int TILES = 5;

    static final int TILED_SLICES = 6;
    static final int HOLLOW_TILED_SLICES = 7;

    // A mesh of either of these forms is one filled sprite.
    static final int LINEAR_FILL = 8;
    static final int RADIAL_FILL = 9;

    static final int FORM_BITS = 4;

    // The two kinds of gradient. These bits are among the effects, above the number of copies.
    static final int GRADIENT = 8;
    static final int CORNERS = 16;

    static final int EMPTY = 0;
    static final int RECORD_WORDS = 10;
    static final int RECORD_BYTES = RECORD_WORDS * Integer.BYTES;
    static final int GLYPH_BYTES = GLYPH_WORDS * Integer.BYTES;

    private static final int COUNT_SHIFT = FORM_BITS + 6;
    private static final int CENTER_CELL = 4;

    private MeshShape() {}

    static int of(int form, int channelsOrEffects, int count) {
        return (count << COUNT_SHIFT) | (channelsOrEffects << FORM_BITS) | form;
    }

    public static int form(int shape) {
        return shape & ((1 << FORM_BITS) - 1);
    }

    public static int channels(int shape) {
        return form(shape) == TRIANGLES ? (shape >>> FORM_BITS) & 0x3F : 0;
    }

    public static boolean hasZ(int shape) {
        return (channels(shape) & 1) != 0;
    }

    public static int copies(int shape) {
        return effects(shape) & (GRADIENT - 1);
    }

    /** Returns the kind of gradient, or 0. */
    static int gradient(int shape) {
        return effects(shape) & (GRADIENT | CORNERS);
    }

    /** Returns the bits that the mesh adds to the owner word of each of its entries. */
    public static int ownerBits(int shape) {
        return (channels(shape) << DrawFormat.CHANNELS_SHIFT)
                | (gradient(shape) == GRADIENT ? DrawFormat.HAS_GRADIENT : 0)
                | (gradient(shape) == CORNERS ? DrawFormat.HAS_CORNER_COLORS : 0);
    }

    static int effects(int shape) {
        return form(shape) == TRIANGLES ? 0 : (shape >>> FORM_BITS) & 0x3F;
    }

    public static int count(int shape) {
        return shape >>> COUNT_SHIFT;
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
        return switch (form) {
            case QUADS, TRIANGLES -> count(shape);
            // The style that a mesh of glyphs starts with has no entry.
            case GLYPHS -> count(shape) - 1;
            case LINEAR_FILL -> 1;
            // One for each quarter, whatever the amount.
            case RADIAL_FILL -> 4;
            default -> count(shape) / 2 * cells(form);
        };
    }

    /** Returns the primitive word of the first entry of a mesh that starts at a record. */
    public static int firstPrimitive(int form, int firstRecord) {
        int inRecord = switch (form) {
            case QUADS -> KIND_QUAD;
            case TRIANGLES -> KIND_PAIR;
            case GLYPHS -> (GLYPH_WORDS << OFFSET_SHIFT) | KIND_GLYPH;
            case SLICES, HOLLOW_SLICES -> KIND_SLICE;
            case LINEAR_FILL, RADIAL_FILL -> DrawFormat.KIND_FILL;
            case TILES -> (CENTER_CELL << CELL_SHIFT) | DrawFormat.KIND_TILES;
            default -> DrawFormat.KIND_TILES;
        };
        return ((firstRecord * RECORD_WORDS) << OFFSET_SHIFT) + inRecord;
    }

    /** Returns what to add to that for a later entry. */
    public static int primitiveStep(int form, int entry) {
        return switch (form) {
            case QUADS -> (entry * RECORD_WORDS) << OFFSET_SHIFT;
            case GLYPHS -> (entry * GLYPH_WORDS) << OFFSET_SHIFT;
            case TRIANGLES -> (entry * PAIR_WORDS) << OFFSET_SHIFT;
            case TILES -> (entry * 2 * RECORD_WORDS) << OFFSET_SHIFT;
            case LINEAR_FILL, RADIAL_FILL -> entry << CELL_SHIFT;
            default -> {
                int slice = isHollow(form) ? entry / 8 : entry / 9;
                yield ((slice * 2 * RECORD_WORDS) << OFFSET_SHIFT)
                        | (cell(form, entry - slice * cells(form)) << CELL_SHIFT);
            }
        };
    }

    /** Returns the features that a batch needs to draw a mesh. */
    public static int features(int shape) {
        int ofForm = switch (form(shape)) {
            case TILES, TILED_SLICES, HOLLOW_TILED_SLICES -> DrawFormat.FEATURE_TILES;
            case LINEAR_FILL -> DrawFormat.FEATURE_FILLS;
            case RADIAL_FILL -> DrawFormat.FEATURE_FILLS | DrawFormat.FEATURE_CUTS;
            default -> 0;
        };
        return ofForm
                | (gradient(shape) == GRADIENT ? DrawFormat.FEATURE_GRADIENTS : 0)
                | (gradient(shape) == CORNERS ? DrawFormat.FEATURE_CORNERS : 0);
    }

    static boolean isTiled(int form) {
        return form >= TILES && form <= HOLLOW_TILED_SLICES;
    }

    static boolean isFill(int form) {
        return form == LINEAR_FILL || form == RADIAL_FILL;
    }

    /** Returns how many cells a nine-slice of this form draws. */
    static int cells(int form) {
        return form == TILES ? 1 : isHollow(form) ? 8 : 9;
    }

    /** Returns the place in the grid of a nine-slice's nth drawn cell. */
    static int cell(int form, int nth) {
        return isHollow(form) && nth >= CENTER_CELL ? nth + 1 : nth;
    }

    private static boolean isHollow(int form) {
        return form == HOLLOW_SLICES || form == HOLLOW_TILED_SLICES;
    }
}
