package dev.gesso.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LayoutConformanceTest {
    /** Leaves out the cases with maximum sizes, which in Gesso also limit flexible growth. */
    static List<Named<Case>> cases() throws IOException {
        return Case.readAll("layout.jsonl").stream()
                .filter(spec -> spec.getPayload().list("tags").stream()
                        .noneMatch(tag -> tag.text().equals("max-size")))
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void settlesWhereUguiDoesInOneUpdate(Case spec) {
        Stage stage = new Stage();
        stage.ui.setScreenSize(
                (int) spec.get("canvasSize").at(0), (int) spec.get("canvasSize").at(1));
        spec.ifGiven("referencePixelsPerUnit", value -> stage.canvas.setReferencePixelsPerUnit(value.number()));
        Map<String, Node> nodes = new LinkedHashMap<>();
        build(stage.screen, spec.get("root"), nodes);

        stage.frame();

        assertThat(stage.ui.needsFrame()).isFalse();
        nodes.values().removeIf(node -> !node.isActiveInHierarchy());
        assertThat(nodes).hasSize(spec.get("expected").json().size());
        nodes.forEach((name, node) -> {
            Vector3f pivot = node.localPosition(new Vector3f());
            double[] rect = {
                pivot.x + node.xMin() - node.parent().xMin(),
                pivot.y + node.yMin() - node.parent().yMin(),
                node.width(),
                node.height()
            };
            assertThat(rect)
                    .as(name)
                    .containsExactly(spec.get("expected").get(name).numbers(), within(0.01));
        });
    }

    private static void build(Node parent, Case spec, Map<String, Node> nodes) {
        Node node = parent.createChild(spec.get("name").text());
        nodes.put(node.name(), node);
        spec.ifGiven("active", value -> node.setActive(value.flag()));
        spec.ifGiven("anchorMin", value -> node.setAnchorMin(value.at(0), value.at(1)));
        spec.ifGiven("anchorMax", value -> node.setAnchorMax(value.at(0), value.at(1)));
        spec.ifGiven("pivot", value -> node.setPivot(value.at(0), value.at(1)));
        spec.ifGiven("sizeDelta", value -> node.setSizeDelta(value.at(0), value.at(1)));
        spec.ifGiven("anchoredPosition", value -> node.setAnchoredPosition(value.at(0), value.at(1)));
        spec.ifGiven("localScale", value -> node.setLocalScale(value.at(0), value.at(1)));
        spec.list("components").forEach(component -> node.add(Components.create(component)));
        spec.list("children").forEach(child -> build(node, child, nodes));
    }
}
