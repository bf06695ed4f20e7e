package dev.gesso.internal.geometry;

import static dev.gesso.internal.geometry.TriangleMesh.U;
import static dev.gesso.internal.geometry.TriangleMesh.V;
import static dev.gesso.internal.geometry.TriangleMesh.X;
import static dev.gesso.internal.geometry.TriangleMesh.Y;

import dev.gesso.color.Colors;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import org.jspecify.annotations.Nullable;

/** Reads the alpha that a mesh draws at a point, so that raycasts need no cases for slices, tiles, fills and effects. */
public final class MeshSampler {
    /** Keeps rounding from opening a crack between two triangles. */
    private static final float EDGE_SLACK = 1e-5f;

    private MeshSampler() {}

    /**
     * Returns the highest alpha of the triangles at a point: the texture's, times the vertices' if they are to count.
     *
     * @param sprite the part of the texture that sampling stays in, or null for all of it
     */
    public static float alphaAt(
            TriangleMesh mesh, Texture texture, @Nullable Sprite sprite, float x, float y, boolean withVertexAlpha) {
        float alpha = 0;
        for (int first = 0; first < mesh.indexCount() && alpha < 1; first += 3) {
            int a = mesh.vertexAt(first);
            int b = mesh.vertexAt(first + 1);
            int c = mesh.vertexAt(first + 2);
            float area = cross(mesh, a, b, mesh.coordinate(c, X), mesh.coordinate(c, Y));
            float towardsB = -cross(mesh, a, c, x, y) / area;
            float towardsC = cross(mesh, a, b, x, y) / area;
            if (towardsB >= -EDGE_SLACK && towardsC >= -EDGE_SLACK && towardsB + towardsC <= 1 + EDGE_SLACK) {
                float u =
                        blend(mesh.coordinate(a, U), mesh.coordinate(b, U), mesh.coordinate(c, U), towardsB, towardsC);
                float v =
                        blend(mesh.coordinate(a, V), mesh.coordinate(b, V), mesh.coordinate(c, V), towardsB, towardsC);
                float tint = withVertexAlpha
                        ? blend(alphaOf(mesh, a), alphaOf(mesh, b), alphaOf(mesh, c), towardsB, towardsC)
                        : 1;
                alpha = Math.max(alpha, tint * texelAt(texture, sprite, u, v));
            }
        }
        return alpha;
    }

    private static float texelAt(Texture texture, @Nullable Sprite sprite, float u, float v) {
        return sprite == null || sprite.texture() != texture
                ? texture.alphaAt(u, v)
                : texture.alphaAt(
                        confine(u, sprite.u0(), sprite.u1(), texture.width()),
                        confine(v, sprite.v0(), sprite.v1(), texture.height()));
    }

    /** Keeps a point on a sprite's edge from reading its neighbour. An axis that spans the texture is left to the wrap mode. */
    private static float confine(float coordinate, float min, float max, int texels) {
        float inset = Math.min(0.5f / texels, (max - min) / 2);
        return min == 0 && max == 1 ? coordinate : Math.max(min + inset, Math.min(coordinate, max - inset));
    }

    /** Returns twice the signed area of the triangle of two vertices and a point. */
    private static float cross(TriangleMesh mesh, int from, int to, float x, float y) {
        float fromX = mesh.coordinate(from, X);
        float fromY = mesh.coordinate(from, Y);
        return (mesh.coordinate(to, X) - fromX) * (y - fromY) - (mesh.coordinate(to, Y) - fromY) * (x - fromX);
    }

    private static float alphaOf(TriangleMesh mesh, int vertex) {
        return Colors.alpha(mesh.color(vertex));
    }

    private static float blend(float a, float b, float c, float towardsB, float towardsC) {
        return a + (b - a) * towardsB + (c - a) * towardsC;
    }
}
