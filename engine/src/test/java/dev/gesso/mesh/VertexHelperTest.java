package dev.gesso.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.conformance.Coverage;
import dev.gesso.scene.CanvasRenderer;
import dev.gesso.testing.Stage;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class VertexHelperTest {
    private static final Sprite FRAME =
            Sprite.of(Texture.generate(8, 8, (x, y) -> -1)).withBorder(2, 2, 2, 2);

    private final VertexHelper mesh = new VertexHelper();

    @Test
    void aQuadReadsAsFourVerticesClockwiseFromTheLowerLeft() {
        mesh.addQuad(1, 2, 3, 4, 0.1f, 0.2f, 0.3f, 0.4f, 0x11223344);

        assertThat(mesh.currentVertCount()).isEqualTo(4);
        assertThat(mesh.currentIndexCount()).isEqualTo(6);
        assertThat(mesh.populateUIVertex(new UIVertex(), 1))
                .hasToString("UIVertex[(1.0, 4.0, 0.0), #11223344, uv (0.1, 0.4)]");
        assertThat(xs(mesh)).containsExactly(1f, 1f, 3f, 3f, 3f, 1f);
    }

    @Test
    void primitivesOfAnyKindKeepTheirOrderAndCounts() {
        mesh.addSlicedSprite(0, 0, 10, 10, FRAME, 1, true, 1);
        assertThat(mesh.currentVertCount()).isEqualTo(36);
        mesh.addSlicedSprite(0, 0, 10, 10, FRAME, 1, false, 2);
        mesh.addQuad(0, 0, 1, 1, 3);
        int added = mesh.addVert(0, 0, 4, 0, 0);
        mesh.addTriangle(added, added, added);
        mesh.addSlicedSprite(0, 0, 10, 10, FRAME, 1, true, 5);

        assertThat(added).isEqualTo(36 + 32 + 4);
        assertThat(stream(mesh)).hasSize(54 + 48 + 6 + 3 + 54);
        assertThat(stream(mesh).stream().map(vertex -> vertex.color)).isSorted();
        mesh.clear();
        assertThat(mesh.currentVertCount() + mesh.currentIndexCount()).isZero();
    }

    @Test
    void streamsAreAppendedAfterWhatIsThere() {
        List<UIVertex> corners = List.of(at(10), at(20), at(30));
        mesh.addUIVertexQuad(at(1), at(2), at(3), at(4));
        mesh.addUIVertexTriangleStream(corners);
        mesh.addUIVertexStream(corners, 2, 1, 0);

        assertThat(xs(mesh)).containsExactly(1f, 2f, 3f, 3f, 4f, 1f, 10f, 20f, 30f, 30f, 20f, 10f);
        assertThatThrownBy(() -> mesh.addUIVertexTriangleStream(List.of(at(0)))).hasMessageContaining("three vertices");
        assertThatThrownBy(() -> mesh.addUIVertexStream(corners, 0, 1, 3)).hasMessageContaining("names vertex 3");
    }

    @Test
    void readingAStreamReusesTheListsObjects() {
        mesh.addQuad(0, 0, 1, 1, -1);
        List<UIVertex> stream = stream(mesh);
        UIVertex first = stream.get(0);
        stream.add(new UIVertex());
        mesh.getUIVertexStream(stream);
        assertThat(stream).hasSize(6).first().isSameAs(first);
    }

    @Test
    void everyChannelSurvivesTheArena() {
        UIVertex rich = at(1);
        rich.position.z = 2;
        rich.uv1.set(3, 4, 5, 6);
        rich.uv2.set(7, 8, 9, 10);
        rich.uv3.set(11, 12, 13, 14);
        rich.normal.set(15, 16, 17);
        rich.tangent.set(18, 19, 20, 21);
        mesh.addUIVertexQuad(at(0), rich, at(2), at(3));
        mesh.addTriangle(3, 1, 0);
        Stage stage = new Stage();
        for (VertexChannel channel : VertexChannel.values()) {
            stage.canvas.setChannelEnabled(channel, true);
        }
        CanvasRenderer renderer = stage.addImage("image").canvasRenderer();

        renderer.setMesh(mesh);

        assertThat(stream(renderer.getMesh(new VertexHelper())))
                .usingRecursiveComparison()
                .isEqualTo(stream(mesh));
    }

    @Test
    void aClearedHelperForgetsItsChannels() {
        UIVertex vertex = at(0);
        vertex.uv1.x = 1;
        mesh.addVert(vertex);
        mesh.clear();
        mesh.addVert(0, 0, -1, 0, 0);
        mesh.addVert(vertex);
        assertThat(mesh.populateUIVertex(vertex, 0).uv1.x).isZero();
    }

    @Test
    void copiesAreTheSameInEveryForm() {
        VertexHelper expanded = new VertexHelper();
        for (VertexHelper each : List.of(mesh, expanded)) {
            each.addSlicedSprite(0, 0, 10, 10, FRAME, 1, false, 0x11223380);
            each.addSlicedSprite(5, 5, 20, 20, FRAME, 1, false, 0x445566FF);
        }
        expanded.setColor(0, expanded.color(0));
        for (VertexHelper each : List.of(mesh, expanded)) {
            each.addCopiesBehind(new float[] {1, 0, 0, -1}, 2, 3, 0xAABBCC81, true);
            each.addCopiesBehind(new float[20], 1, 1, 7, false);
        }
        assertThat(stream(mesh)).hasToString(stream(expanded).toString()).hasSize(2 * 48 * 3 * 11);
        assertThat(mesh.populateUIVertex(new UIVertex(), 64 * 31))
                .hasToString("UIVertex[(0.0, -3.0, 0.0), #AABBCC40, uv (0.0, 0.0)]");
    }

    @Test
    void badCopiesAreRefused() {
        mesh.addQuad(0, 0, 1, 1, -1);
        assertThatThrownBy(() -> mesh.addCopiesBehind(new float[3], 1, 1, 0, true))
                .hasMessageContaining("3 numbers");
        assertThatThrownBy(() -> mesh.addCopiesBehind(new float[2], Float.NaN, 1, 0, true))
                .hasMessageContaining("NaN");
        assertThatThrownBy(() -> mesh.addCopiesBehind(new float[1 << 20], 1, 1, 0, true))
                .hasMessageContaining("at most");
        assertThat(mesh.currentVertCount()).isEqualTo(4);
    }

    @Test
    void singleVerticesCanBeReadAndEdited() {
        assertThat(mesh.bounds(new Vector4f(9))).isEqualTo(new Vector4f(0));
        mesh.addQuad(1, 2, 3, 4, -1);
        mesh.setPosition(2, 7, -8);
        mesh.setUv(2, 0.25f, 0.5f);
        mesh.setColor(2, 0x11223344);
        assertThat(mesh.populateUIVertex(new UIVertex(), mesh.index(3)))
                .hasToString("UIVertex[(7.0, -8.0, 0.0), #11223344, uv (0.25, 0.5)]");
        assertThat(mesh.bounds(new Vector4f())).isEqualTo(new Vector4f(1, -8, 7, 4));
        assertThatThrownBy(() -> mesh.setPosition(0, Float.NaN, 0)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> mesh.setChannel(4, VertexChannel.UV1, 1, 0, 0, 0))
                .hasMessageContaining("Index 4");
        assertThatThrownBy(() -> mesh.index(6)).hasMessageContaining("Index 6");
    }

    @Test
    void subdividingKeepsThePictureInEveryChannel() {
        mesh.addQuad(0, 0, 40, 30, 0x10FF3080);
        mesh.setColor(0, 0xFF0001FF);
        mesh.setChannel(1, VertexChannel.UV1, 5, -6, 0, 0);
        Coverage before = Coverage.of(mesh);
        mesh.subdivide();
        assertThat(mesh.currentIndexCount()).isEqualTo(24);
        Coverage.of(mesh).assertSameAs(before);
    }

    private static UIVertex at(float x) {
        UIVertex vertex = new UIVertex();
        vertex.position.x = x;
        return vertex;
    }

    private static List<UIVertex> stream(VertexHelper mesh) {
        List<UIVertex> stream = new ArrayList<>();
        mesh.getUIVertexStream(stream);
        return stream;
    }

    private static List<Float> xs(VertexHelper mesh) {
        return stream(mesh).stream().map(vertex -> vertex.position.x).toList();
    }
}
