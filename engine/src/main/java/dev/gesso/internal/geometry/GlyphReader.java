package dev.gesso.internal.geometry;

import static dev.gesso.frame.DrawFormat.IS_STYLE;
import static dev.gesso.frame.DrawFormat.KEEPS_RGB;
import static dev.gesso.internal.geometry.MeshShape.GLYPH_BYTES;

import dev.gesso.internal.memory.Memory;
import dev.gesso.internal.table.RecordTable;

/** Reads a mesh of glyphs as the quads that the vertex shader makes of them. {@link GlyphWriter} writes it. */
final class GlyphReader {
    // The quad that next() has reached.
    float x0;
    float y0;
    float x1;
    float y1;
    float u0;
    float v0;

    private final RecordTable quads;
    private Memory.Extent source;
    private long at;
    private long end;
    private long style;
    private int quad;

    GlyphReader(GlyphQuads quads) {
        this.quads = quads.records;
        source = this.quads;
    }

    void start(Memory.Extent newSource, long address, int bytes) {
        source = newSource;
        at = address;
        end = address + bytes;
    }

    /** Moves to the next glyph, or returns false if there is none. */
    boolean next() {
        for (; at < end && (Memory.getInt(source, at) & IS_STYLE) != 0; at += GLYPH_BYTES) {
            style = at;
        }
        if (at == end) {
            return false;
        }
        quad = Memory.getInt(source, at) & (GlyphQuads.MAX_COUNT - 1);
        float x = Memory.getFloat(source, at + 4);
        float y = Memory.getFloat(source, at + 8);
        float scaleX = Math.abs(Memory.getFloat(source, style));
        float scaleY = Math.abs(Memory.getFloat(source, style + 4));
        x0 = x + quads.getFloat(quad, 0) * scaleX;
        y0 = y + quads.getFloat(quad, 1) * scaleY;
        x1 = x + quads.getFloat(quad, 2) * scaleX;
        y1 = y + quads.getFloat(quad, 3) * scaleY;
        u0 = quads.getFloat(quad, 4);
        v0 = quads.getFloat(quad, 5);
        at += GLYPH_BYTES;
        return true;
    }

    /** Adds all the glyphs that are left to a mesh, as ordinary quads. */
    void addQuadsTo(MeshBuffer mesh) {
        while (next()) {
            int color = Memory.getInt(source, style + GlyphWriter.COLOR);
            mesh.addQuad(x0, y0, x1, y1, u0, v0, quads.getFloat(quad, 6), quads.getFloat(quad, 7), color);
            mesh.flagLastQuad(Memory.getInt(source, style + GlyphWriter.FLAGS) & KEEPS_RGB);
        }
    }
}
