package dev.gesso.internal.geometry;

import static dev.gesso.internal.geometry.TriangleMesh.U;
import static dev.gesso.internal.geometry.TriangleMesh.X;
import static dev.gesso.internal.geometry.TriangleMesh.Y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeshBufferTest {
    private final MeshBuffer mesh = new MeshBuffer();

    @Test
    void aMeshTakesTheMostCompactFormThatHoldsIt() {
        addSlice(true);
        addSlice(true);
        assertForm(MeshShape.SLICES, 4, 18);
        addSlice(false);
        assertForm(MeshShape.QUADS, 26, 26);
        mesh.triangles();
        addSlice(true);
        assertForm(MeshShape.TRIANGLES, 0, 35);
        mesh.clear();
        addSlice(false);
        assertForm(MeshShape.HOLLOW_SLICES, 2, 8);
    }

    @Test
    void aHollowSliceSkipsItsCentre() {
        addSlice(false);
        TriangleMesh triangles = mesh.triangles();
        // The fifth cell is the top of the middle column.
        assertThat(triangles.coordinate(16, X)).isEqualTo(1);
        assertThat(triangles.coordinate(16, Y)).isEqualTo(18);
        assertThat(triangles.coordinate(18, X)).isEqualTo(9);
        assertThat(triangles.coordinate(18, Y)).isEqualTo(20);
    }

    @Test
    void growingKeepsEveryQuad() {
        for (int quad = 0; quad < 100; quad++) {
            mesh.addQuad(quad, 0, quad + 1, 1, 0, 0, 1, 1, quad);
        }
        for (int quad = 0; quad < 100; quad++) {
            assertThat(mesh.triangles().color(4 * quad)).isEqualTo(quad);
        }
    }

    @Test
    void deferredCopiesAreMadeOnceAnythingFollows() {
        mesh.addQuad(0, 0, 1, 1, 0, 0, 1, 1, 0xFFFFFF80);
        mesh.effects.defer(0, 0, 1, 1);
        mesh.effects.addCopies(1, 5, 6, 0x11223380, true);
        assertThat(mesh.records()).isEqualTo(1);

        mesh.addQuad(0, 0, 1, 1, 0, 0, 1, 1, -1);
        assertThat(mesh.effects.stopDeferring()).isFalse();
        assertThat(mesh.effects.shapeBits()).isZero();
        assertForm(MeshShape.QUADS, 3, 3);
        assertThat(mesh.triangles().coordinate(0, Y)).isEqualTo(6);
        assertThat(mesh.triangles().color(0)).isEqualTo(0x11223340);
        assertThat(mesh.triangles().color(4)).isEqualTo(0xFFFFFF80);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSilhouetteFollowsItsPicture(boolean asTriangles) {
        Silhouettes silhouettes = new Silhouettes();
        silhouettes.pair(picture(0), picture(0.5f), 12, -0.5f, 0, 1.5f, 1);
        mesh.addQuad(10, 0, 14, 4, 0, 0, 0.25f, 0.25f, -1);
        mesh.addQuad(20, 0, 24, 4, 0.25f, 0, 0.5f, 0.25f, -1);
        if (asTriangles) {
            mesh.triangles();
        }
        silhouettes.addTo(mesh);
        assertThat(mesh.vertexCount()).isEqualTo(12);
        assertThat(mesh.triangles().coordinate(8, X)).isEqualTo(8);
        assertThat(mesh.triangles().coordinate(10, X)).isEqualTo(16);
        assertThat(mesh.triangles().coordinate(8, U)).isEqualTo(0.5f);
    }

    @Test
    void aWriteBeyondTheScratchMemoryIsRefused() {
        mesh.addQuad(0, 0, 1, 1, 0, 0, 1, 1, -1);
        mesh.size = mesh.limit++;
        assertThatThrownBy(() -> mesh.addQuad(0, 0, 1, 1, 0, 0, 1, 1, -1))
                .hasMessage("Byte 643 is outside a mesh's scratch memory, whose size is 640");
    }

    private void addSlice(boolean fillCenter) {
        mesh.addSlice(0, 0, 10, 20, 1, 2, 9, 18, Sprite.of(Texture.WHITE), fillCenter, -1);
    }

    private void assertForm(int form, int records, int quads) {
        assertThat(mesh.form).isEqualTo(form);
        assertThat(mesh.records()).isEqualTo(records);
        assertThat(mesh.indexCount()).isEqualTo(6 * quads);
    }

    private static UvRect picture(float left) {
        UvRect picture = new UvRect();
        picture.u0 = left;
        picture.u1 = left + 0.25f;
        picture.v1 = 0.25f;
        return picture;
    }
}
