package dev.gesso.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.texture.Texture;
import org.junit.jupiter.api.Test;

class MeshSamplerTest {
    private final TriangleMesh mesh = new MeshBuffer().triangles();

    @Test
    void vertexAlphaIsInterpolatedInsideATriangleOfEitherWinding() {
        int opaque = mesh.addVertex(0, 0, 0, 0, 0xFFFFFFFF);
        int up = mesh.addVertex(0, 10, 0, 0, 0xFFFFFF00);
        mesh.addTriangle(opaque, up, mesh.addVertex(10, 0, 0, 0, 0xFFFFFF00));
        mesh.addTriangle(opaque, up, mesh.addVertex(-10, 0, 0, 0, 0xFFFFFF00));

        assertThat(alphaAt(2, 1, true)).isCloseTo(0.7f, within(1e-5f));
        assertThat(alphaAt(-2, 1, true)).isCloseTo(0.7f, within(1e-5f));
        assertThat(alphaAt(2, 1, false)).isEqualTo(1);
        assertThat(alphaAt(6, 6, false)).isZero();
    }

    @Test
    void theMostOpaqueTriangleCountsAndOneWithNoAreaDoesNot() {
        addTriangle(10, 0xFFFFFF66);
        addTriangle(10, 0xFFFFFF33);
        addTriangle(0, 0xFFFFFFFF);
        assertThat(alphaAt(0, 0, true)).isCloseTo(0.4f, within(1e-5f));
    }

    private void addTriangle(float size, int color) {
        mesh.addTriangle(
                mesh.addVertex(0, 0, 0, 0, color),
                mesh.addVertex(0, size, 0, 0, color),
                mesh.addVertex(size, 0, 0, 0, color));
    }

    private float alphaAt(float x, float y, boolean withVertexAlpha) {
        return MeshSampler.alphaAt(mesh, Texture.WHITE, null, x, y, withVertexAlpha);
    }
}
