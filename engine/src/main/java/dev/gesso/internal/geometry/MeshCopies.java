package dev.gesso.internal.geometry;

import static dev.gesso.internal.geometry.MeshShape.RECORD_BYTES;
import static org.lwjgl.system.MemoryUtil.memGetFloat;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memPutFloat;
import static org.lwjgl.system.MemoryUtil.memPutLong;

import dev.gesso.internal.util.Words;

/** Rewrites a mesh as some moved and recoloured copies of itself, followed by the original. */
final class MeshCopies {
    static final float[] SHADOW = {1, 1};
    static final float[] OUTLINE = {1, 1, 1, -1, -1, 1, -1, -1};

    private MeshCopies() {}

    /** Works in place on compact records, for which there must be room. Each is read once. */
    static void ofRecords(
            long base, int meshBytes, float[] offsets, float scaleX, float scaleY, int color, boolean multiplyAlpha) {

        for (long record = base; record < base + meshBytes; record += RECORD_BYTES) {
            float x0 = memGetFloat(record);
            float y0 = memGetFloat(record + 4);
            float x1 = memGetFloat(record + 8);
            float y1 = memGetFloat(record + 12);
            long uvMin = memGetLong(record + 16);
            long uvMax = memGetLong(record + 24);
            int ownColor = memGetInt(record + 32);
            int lastWord = memGetInt(record + 36);
            long copyTail = Words.pair(recolor(ownColor, color, multiplyAlpha), lastWord);
            long at = record;
            for (int i = 0; i < offsets.length; i += 2, at += meshBytes) {
                float dx = offsets[i] * scaleX;
                float dy = offsets[i + 1] * scaleY;
                put(at, x0 + dx, y0 + dy, x1 + dx, y1 + dy, uvMin, uvMax, copyTail);
            }
            put(at, x0, y0, x1, y1, uvMin, uvMax, Words.pair(ownColor, lastWord));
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

    private static void put(long at, float x0, float y0, float x1, float y1, long uvMin, long uvMax, long tail) {
        memPutFloat(at, x0);
        memPutFloat(at + 4, y0);
        memPutFloat(at + 8, x1);
        memPutFloat(at + 12, y1);
        memPutLong(at + 16, uvMin);
        memPutLong(at + 24, uvMax);
        memPutLong(at + 32, tail);
    }
}
