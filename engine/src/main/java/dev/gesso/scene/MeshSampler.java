package dev.gesso.scene;

import dev.gesso.color.Colors;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import org.jspecify.annotations.Nullable;

/** Reads the alpha that a graphic draws at a point from its mesh, so that slices, tiles, fills and effects need no cases. */
final class MeshSampler {
    /** Keeps rounding from opening a crack between two triangles. */
    private static final float EDGE_SLACK = 1e-5f;

    private final VertexHelper mesh = new VertexHelper();

    static MeshSampler of(Ui ui) {
        return ui.service(MeshSampler.class, any -> new MeshSampler());
    }

    /** Returns the highest alpha of the triangles at a point: the texture's, times the vertices' if they are to count. */
    float alphaAt(Graphic graphic, float x, float y, boolean withVertexAlpha) {
        if (graphic.hasStaleMesh()) {
            // It stays dirty, since the update has more to do than this.
            RebuildSteps.buildMesh(graphic);
        }
        // A glyph's uvs point into the glyph atlas, so its whole quad counts.
        Texture texture = graphic instanceof GlyphGraphic ? Texture.WHITE : graphic.mainTexture();
        Sprite main = graphic.mainSprite();
        Sprite sprite = main != null && main.texture() == texture ? main : null;
        graphic.ui().drawData.copies.load(graphic.requireElement(), RebuildSteps.bufferOf(mesh));
        float alpha = 0;
        for (int first = 0, end = mesh.currentIndexCount(); first < end && alpha < 1; first += 3) {
            alpha = Math.max(alpha, sample(first, texture, sprite, x, y, withVertexAlpha));
        }
        return alpha;
    }

    private float sample(
            int firstIndex, Texture texture, @Nullable Sprite sprite, float x, float y, boolean withVertexAlpha) {
        int a = mesh.index(firstIndex);
        int b = mesh.index(firstIndex + 1);
        int c = mesh.index(firstIndex + 2);
        float area = cross(a, b, mesh.x(c), mesh.y(c));
        float towardsB = -cross(a, c, x, y) / area;
        float towardsC = cross(a, b, x, y) / area;
        if (!(towardsB >= -EDGE_SLACK && towardsC >= -EDGE_SLACK && towardsB + towardsC <= 1 + EDGE_SLACK)) {
            return 0;
        }
        float u = blend(mesh.u(a), mesh.u(b), mesh.u(c), towardsB, towardsC);
        float v = blend(mesh.v(a), mesh.v(b), mesh.v(c), towardsB, towardsC);
        float texel = sprite == null
                ? texture.alphaAt(u, v)
                : texture.alphaAt(
                        confine(u, sprite.u0(), sprite.u1(), texture.width()),
                        confine(v, sprite.v0(), sprite.v1(), texture.height()));
        return withVertexAlpha ? texel * blend(alphaOf(a), alphaOf(b), alphaOf(c), towardsB, towardsC) : texel;
    }

    /** Keeps a point on a sprite's edge from reading its neighbour. An axis that spans the texture is left to the wrap mode. */
    private static float confine(float coordinate, float min, float max, int texels) {
        float inset = Math.min(0.5f / texels, (max - min) / 2);
        return min == 0 && max == 1 ? coordinate : Math.max(min + inset, Math.min(coordinate, max - inset));
    }

    /** Returns twice the signed area of the triangle of two vertices and a point. */
    private float cross(int from, int to, float x, float y) {
        return (mesh.x(to) - mesh.x(from)) * (y - mesh.y(from)) - (mesh.y(to) - mesh.y(from)) * (x - mesh.x(from));
    }

    private float alphaOf(int vertex) {
        return Colors.alpha(mesh.color(vertex));
    }

    private static float blend(float a, float b, float c, float towardsB, float towardsC) {
        return a + (b - a) * towardsB + (c - a) * towardsC;
    }
}
