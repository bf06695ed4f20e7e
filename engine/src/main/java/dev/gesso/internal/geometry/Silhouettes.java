package dev.gesso.internal.geometry;

import static dev.gesso.internal.geometry.MeshShape.RECORD_BYTES;
import static dev.gesso.internal.geometry.TriangleMesh.U;
import static dev.gesso.internal.geometry.TriangleMesh.V;

import dev.gesso.internal.memory.Memory;
import java.util.ArrayList;
import java.util.List;

/**
 * Adds the quads that give a shadow and an outline to glyphs whose own pictures cannot, such as those in colour.
 *
 * <p>It runs after the mesh effects, so that they see one quad for each glyph. They may have moved, copied, split or removed glyphs, so
 * it finds these by their texture coordinates: whatever primitive shows a certain point of a picture gets its silhouette.
 */
public final class Silhouettes {
    // That point, the probe, in widths and heights of the picture. It is near the middle, but on no edge that
    // subdividing makes.
    private static final float PROBE_X = 0.51f;
    private static final float PROBE_Y = 0.46f;

    @SuppressWarnings("NullAway.Init") // Pairs are reused, and filled in before they are read.
    private static final class Pair {
        UvRect fill;
        UvRect silhouette;
        float size;

        // The silhouette's quad, where the fill's runs from 0 to 1 on both axes.
        float left;
        float bottom;
        float right;
        float top;
    }

    /** Sorted by {@link #probeU}, for a binary search. */
    private final List<Pair> pairs = new ArrayList<>();

    private final List<Pair> spare = new ArrayList<>();

    public boolean isEmpty() {
        return pairs.isEmpty();
    }

    /** Forgets the pairs of the last text. */
    public void clear() {
        while (!pairs.isEmpty()) {
            spare.add(pairs.remove(pairs.size() - 1));
        }
    }

    /**
     * Gives a picture a silhouette, whose edges are measured as if the picture's quad ran from 0 to 1 on both axes.
     *
     * @param size the font size. Of the sizes that share a picture the smallest wins, as its silhouette reaches furthest
     */
    public void pair(UvRect fill, UvRect silhouette, float size, float left, float bottom, float right, float top) {
        float u = probeU(fill);
        int at = firstFrom(u);
        while (at < pairs.size() && probeU(pairs.get(at).fill) == u && pairs.get(at).fill != fill) {
            at++;
        }
        if (at == pairs.size() || pairs.get(at).fill != fill) {
            pairs.add(at, spare.isEmpty() ? new Pair() : spare.remove(spare.size() - 1));
        } else if (pairs.get(at).size <= size) {
            return;
        }
        Pair pair = pairs.get(at);
        pair.fill = fill;
        pair.silhouette = silhouette;
        pair.size = size;
        pair.left = left;
        pair.bottom = bottom;
        pair.right = right;
        pair.top = top;
    }

    /** Adds a silhouette for each paired picture that a mesh shows. A mesh of quads stays one. */
    public void addTo(MeshBuffer mesh) {
        mesh.expand();
        if (mesh.form == MeshShape.QUADS) {
            for (int quad = 0, count = mesh.records(); quad < count; quad++) {
                followQuad(mesh, quad);
            }
        } else if (mesh.form == MeshShape.TRIANGLES) {
            TriangleMesh triangles = mesh.triangleMesh;
            for (int at = 0, count = triangles.indexCount(); at < count; at += 3) {
                followTriangle(
                        triangles, triangles.vertexAt(at), triangles.vertexAt(at + 1), triangles.vertexAt(at + 2));
            }
        }
    }

    private void followQuad(MeshBuffer mesh, int quad) {
        long record = mesh.base + (long) quad * RECORD_BYTES;
        float u0 = Memory.getFloat(mesh.home, record + 16);
        float v0 = Memory.getFloat(mesh.home, record + 20);
        float u1 = Memory.getFloat(mesh.home, record + 24);
        float v1 = Memory.getFloat(mesh.home, record + 28);
        for (int i = firstFrom(Math.min(u0, u1)), end = firstFrom(Math.max(u0, u1)); i < end; i++) {
            Pair pair = pairs.get(i);
            UvRect fill = pair.fill;
            if ((v0 <= probeV(fill)) != (v1 <= probeV(fill))) {
                float x0 = Memory.getFloat(mesh.home, record);
                float y0 = Memory.getFloat(mesh.home, record + 4);
                float width = Memory.getFloat(mesh.home, record + 8) - x0;
                float height = Memory.getFloat(mesh.home, record + 12) - y0;
                int flags = Memory.getInt(mesh.home, record + MeshBuffer.FLAGS);
                pair.silhouette.addQuad(
                        mesh,
                        x0 + width * offset(fill.u0, fill.u1, pair.left, u0) / (u1 - u0),
                        y0 + height * offset(fill.v0, fill.v1, pair.bottom, v0) / (v1 - v0),
                        x0 + width * offset(fill.u0, fill.u1, pair.right, u0) / (u1 - u0),
                        y0 + height * offset(fill.v0, fill.v1, pair.top, v0) / (v1 - v0),
                        Memory.getInt(mesh.home, record + MeshBuffer.COLOR));
                mesh.flagLastQuad(flags);
                return;
            }
        }
    }

    private void followTriangle(TriangleMesh mesh, int a, int b, int c) {
        float u = mesh.coordinate(a, U);
        float v = mesh.coordinate(a, V);
        float uToB = mesh.coordinate(b, U) - u;
        float vToB = mesh.coordinate(b, V) - v;
        float uToC = mesh.coordinate(c, U) - u;
        float vToC = mesh.coordinate(c, V) - v;
        float area = uToB * vToC - vToB * uToC;
        int end = firstFrom(u + Math.max(0, Math.max(uToB, uToC)));
        for (int i = firstFrom(u + Math.min(0, Math.min(uToB, uToC))); i < end; i++) {
            Pair pair = pairs.get(i);
            UvRect fill = pair.fill;
            float across = offset(fill.u0, fill.u1, PROBE_X, u);
            float up = offset(fill.v0, fill.v1, PROBE_Y, v);
            float towardsB = (across * vToC - up * uToC) / area;
            float towardsC = (up * uToB - across * vToB) / area;
            if (towardsB >= 0 && towardsC >= 0 && towardsB + towardsC <= 1) {
                int first = mesh.vertexCount();
                // Clockwise from the lower left.
                for (int corner = 0; corner < 4; corner++) {
                    boolean right = corner >= 2;
                    boolean top = corner == 1 || corner == 2;
                    across = offset(fill.u0, fill.u1, right ? pair.right : pair.left, u);
                    up = offset(fill.v0, fill.v1, top ? pair.top : pair.bottom, v);
                    int added = mesh.addInPlane(
                            a, b, c, (across * vToC - up * uToC) / area, (up * uToB - across * vToB) / area);
                    UvRect shown = pair.silhouette;
                    mesh.setCoordinates(added, U, right ? shown.u1 : shown.u0, top ? shown.v1 : shown.v0);
                }
                mesh.addQuadIndices(first);
                return;
            }
        }
    }

    /** Returns the first pair whose probe lies at some u or beyond. */
    private int firstFrom(float u) {
        int low = 0;
        int high = pairs.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (probeU(pairs.get(middle).fill) < u) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static float probeU(UvRect fill) {
        return offset(fill.u0, fill.u1, PROBE_X, 0);
    }

    private static float probeV(UvRect fill) {
        return offset(fill.v0, fill.v1, PROBE_Y, 0);
    }

    /** Returns {@code lerp(from, to, share) - origin}. Glyphs' uvs are large and close together, so subtracting first loses less. */
    private static float offset(float from, float to, float share, float origin) {
        return (from - origin) + share * (to - from);
    }
}
