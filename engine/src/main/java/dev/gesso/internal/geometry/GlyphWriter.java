package dev.gesso.internal.geometry;

import static dev.gesso.frame.DrawFormat.IS_STYLE;
import static dev.gesso.frame.DrawFormat.KEEPS_RGB;
import static dev.gesso.frame.DrawFormat.STYLE_SHIFT;
import static dev.gesso.internal.geometry.MeshShape.GLYPH_BYTES;

import dev.gesso.internal.memory.Memory;
import dev.gesso.internal.table.RecordTable;

/**
 * Adds a text's glyphs to a mesh, in twelve bytes each. What they share, their scale and colour, is a <em>style</em> that lies
 * before them. A mesh that holds anything else, or is not the one that the UI lends, gets ordinary quads.
 */
public final class GlyphWriter {
    // Where a style's fields are, in bytes.
    static final int FLAGS = 4;
    static final int COLOR = 8;

    /** How far behind a glyph its style can lie, in bytes. The style is repeated before that. */
    private static final int STYLE_REACH = Integer.BYTES << (Integer.SIZE - 1 - STYLE_SHIFT);

    private final RecordTable quads;

    private float scaleX;
    private float scaleY;
    private int color;
    private int flags;

    /** The offset of the style in the mesh. */
    private int style;

    /** A glyph at an offset below this has room, and reaches its style. It is 0 while the mesh lacks the style. */
    private int end;

    public GlyphWriter(GlyphQuads quads) {
        this.quads = quads.records;
    }

    /** Starts on a mesh. Nothing else may add to it until the last glyph has been added. */
    public void begin() {
        end = 0;
    }

    /**
     * Sets the style of what is added from now on. The scales are in units to a texel, and not negative.
     *
     * @param keepsRgb whether the element's colour is to multiply only the alpha
     */
    public void setStyle(float newScaleX, float newScaleY, int newColor, boolean keepsRgb) {
        int newFlags = keepsRgb ? KEEPS_RGB : 0;
        if (newScaleX != scaleX || newScaleY != scaleY || newColor != color || newFlags != flags) {
            scaleX = newScaleX;
            scaleY = newScaleY;
            color = newColor;
            flags = newFlags;
            end = 0;
        }
    }

    /** Adds one of the {@link GlyphQuads}, with its origin at a point that is known to be finite. */
    public void add(MeshBuffer mesh, int quad, float x, float y) {
        int at = mesh.size;
        if (at >= end) {
            at = makeRoom(mesh);
            if (at == MeshBuffer.NO_ROOM) {
                addAsQuad(mesh, quad, x, y);
                return;
            }
        }
        mesh.size = at + GLYPH_BYTES;
        long address = mesh.base + at;
        // The distance is in bytes here, and in words there.
        Memory.putInt(mesh.home, address, (at - style) << (STYLE_SHIFT - 2) | quad);
        Memory.putFloat(mesh.home, address + 4, x);
        Memory.putFloat(mesh.home, address + 8, y);
    }

    /** Adds any quad, in the style's colour. The glyphs before and after it become quads too. */
    public void addQuad(
            MeshBuffer mesh, float x0, float y0, float x1, float y1, float u0, float v0, float u1, float v1) {
        end = 0;
        mesh.addQuad(x0, y0, x1, y1, u0, v0, u1, v1, color);
        mesh.flagLastQuad(flags);
    }

    /** Writes the style if need be, and returns the offset for the next glyph, or {@code NO_ROOM} if that must be a quad. */
    private int makeRoom(MeshBuffer mesh) {
        int at = mesh.size;
        boolean needsStyle = end == 0 || at - style >= STYLE_REACH;
        if (!mesh.reserveGlyphs(needsStyle ? 2 : 1)) {
            return MeshBuffer.NO_ROOM;
        }
        if (needsStyle) {
            style = at;
            Memory.putInt(mesh.home, mesh.base + at, IS_STYLE | Float.floatToRawIntBits(scaleX));
            Memory.putInt(mesh.home, mesh.base + at + FLAGS, flags | Float.floatToRawIntBits(Math.abs(scaleY)));
            Memory.putInt(mesh.home, mesh.base + at + COLOR, color);
            at += GLYPH_BYTES;
        }
        end = Math.min(mesh.limit - GLYPH_BYTES + 1, style + STYLE_REACH);
        return at;
    }

    private void addAsQuad(MeshBuffer mesh, int quad, float x, float y) {
        addQuad(
                mesh,
                x + quads.getFloat(quad, 0) * scaleX,
                y + quads.getFloat(quad, 1) * scaleY,
                x + quads.getFloat(quad, 2) * scaleX,
                y + quads.getFloat(quad, 3) * scaleY,
                quads.getFloat(quad, 4),
                quads.getFloat(quad, 5),
                quads.getFloat(quad, 6),
                quads.getFloat(quad, 7));
    }
}
