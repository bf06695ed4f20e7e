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

    /** The bytes of padding that even the shortest text may have. */
    private static final int FREE_PADDING = 8 * GLYPH_BYTES;

    private final RecordTable quads;

    private float scaleX;
    private float scaleY;
    private int color;
    private int flags;

    /** The offset of the style in the mesh. */
    private int style;

    /** A glyph at an offset below this has room, and reaches its style. It is 0 while the mesh lacks the style. */
    private int end;

    /** Whether the mesh has refused a glyph. */
    private boolean asQuads;

    public GlyphWriter(GlyphQuads quads) {
        this.quads = quads.records;
    }

    /** Starts on a mesh. Nothing else may add to it until the last glyph has been added. */
    public void begin() {
        asQuads = false;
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
        if (!hasRoom(at)) {
            at = asQuads ? MeshBuffer.NO_ROOM : makeRoom(mesh);
            if (at == MeshBuffer.NO_ROOM) {
                asQuads = true;
                addAsQuad(mesh, quad, x, y);
                return;
            }
        }
        mesh.size = put(mesh, at, quad, x, y, 1);
    }

    /**
     * Returns where the next glyph goes, for a loop that keeps that in a register and {@link #put}s glyphs while it
     * {@link #hasRoom}. {@link #endLoop} must follow.
     */
    public int beginLoop(MeshBuffer mesh) {
        int at = mesh.size;
        return end == 0 && mesh.form == MeshShape.GLYPHS && at + 2 * GLYPH_BYTES <= mesh.limit
                ? putStyle(mesh, at)
                : at;
    }

    public boolean hasRoom(int cursor) {
        return cursor < end;
    }

    /**
     * Writes a glyph where there is room, and returns the next cursor.
     *
     * @param count 1, or 0 to have the next glyph overwrite it
     */
    public int put(MeshBuffer mesh, int cursor, int quad, float x, float y, int count) {
        long address = mesh.base + cursor;
        // The distance is in bytes here, and in words there.
        Memory.putInt(mesh.home, address, (cursor - style) << (STYLE_SHIFT - 2) | quad);
        Memory.putFloat(mesh.home, address + 4, x);
        Memory.putFloat(mesh.home, address + 8, y);
        return cursor + count * GLYPH_BYTES;
    }

    public void endLoop(MeshBuffer mesh, int cursor) {
        if (cursor == style + GLYPH_BYTES && mesh.size == style) {
            // No glyph came after the style, so the mesh does without it.
            end = 0;
        } else {
            mesh.size = cursor;
        }
    }

    /**
     * Ends a text. One that has replaced another of about its length is padded to that with styles, which draw nothing, so that the
     * draw order need not change. One that has grown is padded for the next growth.
     */
    public void finish(MeshBuffer mesh) {
        int size = mesh.size;
        if (mesh.form != MeshShape.GLYPHS || mesh.lastSize == MeshBuffer.NO_ROOM || size == 0) {
            return;
        }
        int padded = size > mesh.lastSize ? Math.min(size + size / 8, mesh.limit) : mesh.lastSize;
        if (padded - size <= FREE_PADDING + size / 4) {
            for (; size + GLYPH_BYTES <= padded; size += GLYPH_BYTES) {
                Memory.putInt(mesh.home, mesh.base + size, IS_STYLE);
                Memory.putInt(mesh.home, mesh.base + size + FLAGS, 0);
            }
            mesh.size = size;
        }
    }

    /** Writes the style if need be, and returns the offset for the next glyph, or {@code NO_ROOM} if that must be a quad. */
    private int makeRoom(MeshBuffer mesh) {
        int at = mesh.size;
        boolean needsStyle = end == 0 || at - style >= STYLE_REACH;
        if (!mesh.reserveGlyphs(needsStyle ? 2 : 1)) {
            return MeshBuffer.NO_ROOM;
        }
        if (needsStyle) {
            return putStyle(mesh, at);
        }
        findEnd(mesh);
        return at;
    }

    private int putStyle(MeshBuffer mesh, int at) {
        style = at;
        Memory.putInt(mesh.home, mesh.base + at, IS_STYLE | Float.floatToRawIntBits(scaleX));
        Memory.putInt(mesh.home, mesh.base + at + FLAGS, flags | Float.floatToRawIntBits(Math.abs(scaleY)));
        Memory.putInt(mesh.home, mesh.base + at + COLOR, color);
        findEnd(mesh);
        return at + GLYPH_BYTES;
    }

    private void findEnd(MeshBuffer mesh) {
        end = Math.min(mesh.limit - GLYPH_BYTES + 1, style + STYLE_REACH);
    }

    private void addAsQuad(MeshBuffer mesh, int quad, float x, float y) {
        end = 0;
        mesh.addQuad(
                x + quads.getFloat(quad, 0) * scaleX,
                y + quads.getFloat(quad, 1) * scaleY,
                x + quads.getFloat(quad, 2) * scaleX,
                y + quads.getFloat(quad, 3) * scaleY,
                quads.getFloat(quad, 4),
                quads.getFloat(quad, 5),
                quads.getFloat(quad, 6),
                quads.getFloat(quad, 7),
                color);
        mesh.flagLastQuad(flags);
    }
}
