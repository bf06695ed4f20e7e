package dev.gesso.conformance;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares the meshes that a UI stores with uGUI's, by coverage. The README beside the cases has the rules. */
class MeshConformanceTest {
    static List<Named<Case>> cases() throws IOException {
        return Case.readAll("mesh.jsonl");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void drawsWhatUguiDraws(Case spec) {
        Stage stage = new Stage();
        spec.ifGiven("referencePixelsPerUnit", value -> stage.canvas.setReferencePixelsPerUnit(value.number()));
        Node node = stage.screen.createChild(spec.get("id").text());
        node.setPivot(spec.get("pivot").at(0), spec.get("pivot").at(1));
        node.setSizeDelta(spec.get("size").at(0), spec.get("size").at(1));
        node.add(Components.create(spec.get("graphic")));
        spec.list("effects").forEach(effect -> node.add(Components.create(effect)));

        stage.ui.update(0);

        Coverage.of(node.graphic().canvasRenderer().getMesh(new VertexHelper()))
                .assertSameAs(expected(spec.get("expected")));
    }

    private static Coverage expected(Case mesh) {
        List<Case> vertices = mesh.list("vertices");
        List<Case> uv1 = mesh.list("uv1");
        return new Coverage(mesh.list("indices").stream()
                .map(entry -> {
                    int index = (int) entry.number();
                    double[] vertex = Arrays.copyOf(vertices.get(index).numbers(), 10);
                    if (!uv1.isEmpty()) {
                        System.arraycopy(uv1.get(index).numbers(), 0, vertex, 8, 2);
                    }
                    return vertex;
                })
                .toList());
    }
}
