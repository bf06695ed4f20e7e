package dev.gesso.internal.geometry;

import static dev.gesso.internal.geometry.MeshBuffer.COLOR;
import static dev.gesso.internal.geometry.MeshBuffer.MAX;
import static dev.gesso.internal.geometry.MeshBuffer.MIN;
import static dev.gesso.internal.geometry.MeshBuffer.UV;
import static dev.gesso.internal.geometry.MeshShape.RECORD_BYTES;

import dev.gesso.internal.memory.Memory;
import dev.gesso.internal.memory.Memory.Extent;
import java.util.Objects;

/** Adds what some compact records draw to a mesh, as plain quads and triangles. The vertex shader does the same with stored ones. */
final class RecordExpander {
    final TileExpander tiles;

    private final MeshBuffer mesh;
    private final FillExpander fills;

    RecordExpander(MeshBuffer mesh) {
        this.mesh = mesh;
        tiles = new TileExpander(mesh);
        fills = new FillExpander(mesh);
    }

    /** The records must not lie where the mesh is written. */
    void add(int form, Extent source, long from, int bytes) {
        if (form == MeshShape.GLYPHS) {
            GlyphReader glyphs = Objects.requireNonNull(mesh.glyphs);
            glyphs.start(source, from, bytes);
            glyphs.addQuadsTo(mesh);
        } else if (form == MeshShape.QUADS) {
            for (long at = from; at < from + bytes; at += RECORD_BYTES) {
                addBetween(source, at + MIN, at + MIN + 4, at + MAX, at + MAX + 4, Memory.getInt(source, at + COLOR));
            }
        } else if (!MeshShape.isFill(form)) {
            for (long at = from; at < from + bytes; at += 2 * RECORD_BYTES) {
                if (MeshShape.isTiled(form)) {
                    tiles.add(source, at, form != MeshShape.HOLLOW_TILED_SLICES);
                } else {
                    addCells(source, at, form);
                }
            }
        } else if (bytes > 0) {
            fills.add(source, from);
        }
    }

    /** Returns the address of a nine-slice's first, second, third or fourth line along one axis. */
    static long gridLine(long outerMin, int line) {
        return outerMin + (line == 1 || line == 2 ? RECORD_BYTES : 0) + (line >= 2 ? MAX : MIN);
    }

    private void addCells(Extent source, long slice, int form) {
        for (int nth = 0; nth < MeshShape.cells(form); nth++) {
            int cell = MeshShape.cell(form, nth);
            addBetween(
                    source,
                    gridLine(slice, cell / 3),
                    gridLine(slice + 4, cell % 3),
                    gridLine(slice, cell / 3 + 1),
                    gridLine(slice + 4, cell % 3 + 1),
                    Memory.getInt(source, slice + COLOR));
        }
    }

    /** Adds the quad between four stored edges, given by their addresses. */
    private void addBetween(Extent source, long left, long bottom, long right, long top, int color) {
        mesh.addQuad(
                Memory.getFloat(source, left),
                Memory.getFloat(source, bottom),
                Memory.getFloat(source, right),
                Memory.getFloat(source, top),
                Memory.getFloat(source, left + UV),
                Memory.getFloat(source, bottom + UV),
                Memory.getFloat(source, right + UV),
                Memory.getFloat(source, top + UV),
                color);
    }
}
