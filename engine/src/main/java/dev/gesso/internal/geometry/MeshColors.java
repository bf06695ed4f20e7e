package dev.gesso.internal.geometry;

import static dev.gesso.frame.DrawFormat.IS_STYLE;
import static dev.gesso.frame.DrawFormat.KEEPS_RGB;
import static dev.gesso.internal.geometry.MeshShape.GLYPHS;
import static dev.gesso.internal.geometry.MeshShape.GLYPH_BYTES;
import static dev.gesso.internal.geometry.MeshShape.RECORD_BYTES;

import dev.gesso.color.Colors;
import dev.gesso.internal.memory.Memory;

/** Applies an element's record of {@link dev.gesso.frame.Table#COLORS} as the shader does, for code that reads the vertices. */
final class MeshColors {
    private MeshColors() {}

    /** Multiplies a mesh of some form by a colour. It keeps that form. */
    static void multiply(MeshBuffer mesh, int form, int color) {
        if (color == Colors.WHITE) {
            return;
        }
        if (form == MeshShape.TRIANGLES) {
            TriangleMesh triangles = mesh.triangleMesh;
            for (int vertex = 0; vertex < triangles.vertexCount(); vertex++) {
                triangles.setColor(vertex, product(triangles.color(vertex), color));
            }
            return;
        }
        for (int at = 0; at < mesh.size; at += stride(form)) {
            if (form != GLYPHS || isStyle(mesh, at)) {
                long own = mesh.base + at + (form == GLYPHS ? GlyphWriter.COLOR : MeshBuffer.COLOR);
                int factor = keepsRgb(mesh, form, at) ? color | ~0xFF : color;
                Memory.putInt(mesh.home, own, product(Memory.getInt(mesh.home, own), factor));
            }
        }
    }

    /** Returns whether any part of a compact mesh takes only the colour's alpha. */
    static boolean keepsAnyRgb(MeshBuffer mesh) {
        for (int at = 0; at < mesh.size; at += stride(mesh.form)) {
            if ((mesh.form != GLYPHS || isStyle(mesh, at)) && keepsRgb(mesh, mesh.form, at)) {
                return true;
            }
        }
        return false;
    }

    private static int stride(int form) {
        // Other forms have their colour in the first of two records.
        return form == GLYPHS ? GLYPH_BYTES : form == MeshShape.QUADS ? RECORD_BYTES : 2 * RECORD_BYTES;
    }

    private static boolean isStyle(MeshBuffer mesh, int at) {
        return (Memory.getInt(mesh.home, mesh.base + at) & IS_STYLE) != 0;
    }

    private static boolean keepsRgb(MeshBuffer mesh, int form, int at) {
        long flags = mesh.base + at + (form == GLYPHS ? GlyphWriter.FLAGS : MeshBuffer.FLAGS);
        return (Memory.getInt(mesh.home, flags) & KEEPS_RGB) != 0;
    }

    private static int product(int first, int second) {
        int product = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            product |= (((first >>> shift) & 0xFF) * ((second >>> shift) & 0xFF) / 0xFF) << shift;
        }
        return product;
    }
}
