package dev.gesso.effect;

import dev.gesso.mesh.VertexHelper;
import org.joml.Intersectionf;
import org.joml.Vector4f;

/**
 * The one or two straight lines along which a mesh stops short of its bounds, as a radial fill does.
 *
 * <p>A cut keeps the points (x, y) where {@code x * cut.x + y * cut.y + cut.z >= 0}. Its w is 1 if a point needs only one
 * of the cuts to keep it, as in a fill of more than half a turn. A cut of zeros keeps everything.
 */
final class Cuts {
    /** More than any radial fill has. The search is quadratic. */
    private static final int MAX_TRIANGLES = 12;

    /** In UI units: well above rounding errors, and well below a pixel. */
    private static final float TOLERANCE = 0.02f;

    final Vector4f first = new Vector4f(0);
    final Vector4f second = new Vector4f(0);

    private final Vector4f edge = new Vector4f();

    /** Finds the cuts, or leaves both zero for a mesh that two cannot describe. */
    void find(VertexHelper mesh, float xMin, float yMin, float xMax, float yMax) {
        first.zero();
        second.zero();
        int indices = mesh.currentIndexCount() <= 3 * MAX_TRIANGLES ? mesh.currentIndexCount() : 0;
        int found = 0;
        for (int i = 0; i < indices; i++) {
            int triangle = i - i % 3;
            int from = mesh.index(i);
            int to = mesh.index(triangle + (i + 1) % 3);
            if (!takeEdge(mesh, from, to, mesh.index(triangle + (i + 2) % 3))) {
                continue;
            }
            float outsideX = (mesh.x(from) + mesh.x(to)) / 2 - TOLERANCE * edge.x;
            float outsideY = (mesh.y(from) + mesh.y(to)) / 2 - TOLERANCE * edge.y;
            boolean inBounds = outsideX > xMin && outsideX < xMax && outsideY > yMin && outsideY < yMax;
            if (inBounds && !covers(mesh, outsideX, outsideY)) {
                (found++ == 0 ? first : second).set(edge);
            }
        }
        if (found > 2) {
            first.zero();
            second.zero();
        } else if (found == 2 && !keepsAll(first, mesh)) {
            first.w = 1;
            second.w = 1;
        }
    }

    /** Makes {@link #edge} the cut along a triangle's side. Returns false if the triangle has no area. */
    private boolean takeEdge(VertexHelper mesh, int from, int to, int opposite) {
        edge.set(mesh.y(from) - mesh.y(to), mesh.x(to) - mesh.x(from), 0, 0);
        float length = edge.length();
        edge.z = -depth(edge, mesh, from);
        float twiceArea = depth(edge, mesh, opposite);
        if (Math.abs(twiceArea) <= TOLERANCE * length) {
            return false;
        }
        edge.div(Math.copySign(length, twiceArea));
        return true;
    }

    private static boolean covers(VertexHelper mesh, float x, float y) {
        for (int i = 0; i < mesh.currentIndexCount(); i += 3) {
            int a = mesh.index(i);
            int b = mesh.index(i + 1);
            int c = mesh.index(i + 2);
            if (Intersectionf.testPointTriangle(
                    x, y, mesh.x(a), mesh.y(a), mesh.x(b), mesh.y(b), mesh.x(c), mesh.y(c))) {
                return true;
            }
        }
        return false;
    }

    private static boolean keepsAll(Vector4f cut, VertexHelper mesh) {
        for (int i = 0; i < mesh.currentVertCount(); i++) {
            if (depth(cut, mesh, i) < -TOLERANCE) {
                return false;
            }
        }
        return true;
    }

    private static float depth(Vector4f cut, VertexHelper mesh, int vertex) {
        return mesh.x(vertex) * cut.x + mesh.y(vertex) * cut.y + cut.z;
    }
}
