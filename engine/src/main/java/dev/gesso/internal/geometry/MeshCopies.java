package dev.gesso.internal.geometry;

import static dev.gesso.internal.geometry.MeshShape.RECORD_BYTES;

import dev.gesso.internal.memory.Memory;
import dev.gesso.internal.memory.Memory.Extent;

/** Rewrites a mesh as some moved and recoloured copies of itself, followed by the original. */
final class MeshCopies {
    static final float[] SHADOW = {1, 1};
    static final float[] OUTLINE = {1, 1, 1, -1, -1, 1, -1, -1};

    private MeshCopies() {}

    /** Works in place on compact records. The caller has made room for the copies, and sets the new size. */
    static void ofRecords(
            MeshBuffer mesh, float[] offsets, float scaleX, float scaleY, int color, boolean multiplyAlpha) {
        Extent home = mesh.home;
        int meshBytes = mesh.size;
        for (long record = mesh.base, end = record + meshBytes; record < end; record += RECORD_BYTES) {
            float x0 = Memory.getFloat(home, record);
            float y0 = Memory.getFloat(home, record + 4);
            float x1 = Memory.getFloat(home, record + 8);
            float y1 = Memory.getFloat(home, record + 12);
            float u0 = Memory.getFloat(home, record + 16);
            float v0 = Memory.getFloat(home, record + 20);
            float u1 = Memory.getFloat(home, record + 24);
            float v1 = Memory.getFloat(home, record + 28);
            int ownColor = Memory.getInt(home, record + MeshBuffer.COLOR);
            int copyColor = recolor(ownColor, color, multiplyAlpha);
            long at = record;
            for (int i = 0; i < offsets.length; i += 2, at += meshBytes) {
                float dx = offsets[i] * scaleX;
                float dy = offsets[i + 1] * scaleY;
                MeshBuffer.putQuad(home, at, x0 + dx, y0 + dy, x1 + dx, y1 + dy, u0, v0, u1, v1, copyColor);
            }
            MeshBuffer.putQuad(home, at, x0, y0, x1, y1, u0, v0, u1, v1, ownColor);
        }
    }

    static void ofTriangles(
            TriangleMesh mesh, float[] offsets, float scaleX, float scaleY, int color, boolean multiplyAlpha) {
        int count = mesh.vertexCount();
        mesh.repeat(offsets.length / 2);
        for (int i = 0, vertex = 0; i < offsets.length; i += 2) {
            for (int end = vertex + count; vertex < end; vertex++) {
                float x = mesh.coordinate(vertex, TriangleMesh.X) + offsets[i] * scaleX;
                float y = mesh.coordinate(vertex, TriangleMesh.Y) + offsets[i + 1] * scaleY;
                mesh.setCoordinates(vertex, TriangleMesh.X, x, y);
                mesh.setColor(vertex, recolor(mesh.color(vertex), color, multiplyAlpha));
            }
        }
    }

    private static int recolor(int own, int color, boolean multiplyAlpha) {
        return multiplyAlpha ? (color & ~0xFF) | ((color & 0xFF) * (own & 0xFF) / 255) : color;
    }
}
