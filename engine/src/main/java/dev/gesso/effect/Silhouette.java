package dev.gesso.effect;

import dev.gesso.color.Colors;
import dev.gesso.mesh.VertexHelper;
import org.joml.Vector4f;

/**
 * A mesh in few enough numbers for a shader to tell what it shows at any point, not only at the pixel in hand: a
 * grid of slices, less what a radial fill cuts away. That is exact for simple and filled images, for boxes, and for sliced images
 * with up to three stretches each way.
 */
final class Silhouette {
    private static final int INNER_LINES = 4;

    final Axis across = new Axis(true);
    final Axis up = new Axis(false);
    final Cuts cuts = new Cuts();
    float greatestU;

    /** The greatest alpha of any vertex. */
    float opacity;

    /** Returns false if the mesh covers no area. */
    boolean measure(VertexHelper mesh) {
        greatestU = 0;
        opacity = 0;
        for (int i = 0; i < mesh.currentVertCount(); i++) {
            greatestU = Math.max(greatestU, mesh.u(i));
            opacity = Math.max(opacity, Colors.alpha(mesh.color(i)));
        }
        if (mesh.currentIndexCount() == 0 || !across.measure(mesh) || !up.measure(mesh)) {
            return false;
        }
        cuts.find(mesh, across.min(), up.min(), across.max(), up.max());
        return true;
    }

    /** The lines between slices along one axis, in order, and the texture coordinate at each. */
    static final class Axis {
        /** The four lines of a nine-slice. */
        final Vector4f positions = new Vector4f(0);

        final Vector4f uvs = new Vector4f(0);

        /** The lines between the second and third of those. Any that are not needed lie on the third. */
        final Vector4f innerPositions = new Vector4f(0);

        final Vector4f innerUvs = new Vector4f(0);

        private final boolean horizontal;

        Axis(boolean horizontal) {
            this.horizontal = horizontal;
        }

        float min() {
            return positions.x;
        }

        float max() {
            return positions.w;
        }

        /** Returns how far the texture coordinate would run if the mesh had a margin at both ends. */
        float uvSpanWithMargin(float margin) {
            return Math.abs(uvs.w - uvs.x) * (1 + 2 * margin / (max() - min()));
        }

        private boolean measure(VertexHelper mesh) {
            measureEnd(mesh, -1, 0, 1);
            measureEnd(mesh, 1, 3, 2);
            if (positions.y > positions.z) {
                // The two end cells overlap, as in a single quad, so the first stops where the last starts.
                uvs.y = uvs.x + (uvs.y - uvs.x) * (positions.z - positions.x) / (positions.y - positions.x);
                positions.y = positions.z;
            }
            measureInnerLines(mesh);
            return min() < max();
        }

        /** Walks from the second line to the third, cell by cell. Tiles, whose uvs start over, never arrive, and get none. */
        private void measureInnerLines(VertexHelper mesh) {
            innerPositions.set(positions.z);
            innerUvs.set(uvs.z);
            float position = positions.y;
            float uv = uvs.y;
            for (int line = 0; uv != uvs.z || position != positions.z; line++) {
                int next = line <= INNER_LINES && uv < uvs.z ? endOfCell(mesh, position, uv) : -1;
                if (next < 0) {
                    innerPositions.set(positions.z);
                    innerUvs.set(uvs.z);
                    return;
                }
                position = position(mesh, next);
                uv = uv(mesh, next);
                if (line < INNER_LINES) {
                    innerPositions.setComponent(line, position);
                    innerUvs.setComponent(line, uv);
                }
            }
        }

        /** Returns a vertex on the far side of a cell that starts at a line, or -1 if none does. */
        private int endOfCell(VertexHelper mesh, float position, float uv) {
            for (int i = 0; i < mesh.currentIndexCount(); i++) {
                int from = mesh.index(i);
                int to = mesh.index(i - i % 3 + (i + 1) % 3);
                if (position(mesh, from) == position && uv(mesh, from) == uv && uv(mesh, to) > uv) {
                    return to;
                }
            }
            return -1;
        }

        /** Sets two lines to the sides of the widest triangle at the end that lies in a direction. */
        private void measureEnd(VertexHelper mesh, int direction, int outerLine, int innerLine) {
            int outer = mesh.index(0);
            int inner = outer;
            for (int triangle = 0; triangle < mesh.currentIndexCount(); triangle += 3) {
                int far = furthest(mesh, triangle, direction);
                int near = furthest(mesh, triangle, -direction);
                float beyond = direction * (position(mesh, far) - position(mesh, outer));
                if (beyond > 0 || (beyond == 0 && direction * (position(mesh, near) - position(mesh, inner)) < 0)) {
                    outer = far;
                    inner = near;
                }
            }
            setLine(outerLine, mesh, outer);
            setLine(innerLine, mesh, inner);
        }

        private int furthest(VertexHelper mesh, int triangle, int direction) {
            int best = mesh.index(triangle);
            for (int corner = 1; corner < 3; corner++) {
                int vertex = mesh.index(triangle + corner);
                if (direction * (position(mesh, vertex) - position(mesh, best)) > 0) {
                    best = vertex;
                }
            }
            return best;
        }

        private void setLine(int line, VertexHelper mesh, int vertex) {
            positions.setComponent(line, position(mesh, vertex));
            uvs.setComponent(line, uv(mesh, vertex));
        }

        private float uv(VertexHelper mesh, int vertex) {
            return horizontal ? mesh.u(vertex) : mesh.v(vertex);
        }

        private float position(VertexHelper mesh, int vertex) {
            return horizontal ? mesh.x(vertex) : mesh.y(vertex);
        }
    }
}
