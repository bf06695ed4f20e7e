package dev.gesso.conformance;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.mesh.VertexChannel;
import dev.gesso.mesh.VertexHelper;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CoverageTest {
    @Test
    void anotherCutOfTheSamePictureAgrees() {
        coverage(VertexHelper::subdivide).assertSameAs(coverage(mesh -> mesh.addQuad(0, 0, 0.001f, 50, 0)));
    }

    @Test
    void anySmallDifferenceIsFound() {
        List<Consumer<VertexHelper>> faults = List.of(
                mesh -> mesh.setPosition(2, 100.03f, 100),
                mesh -> mesh.setUv(2, 1.002f, 1),
                mesh -> mesh.setColor(2, 0xFFFFFFFD),
                mesh -> mesh.setChannel(2, VertexChannel.UV1, 0.01f, 0, 0, 0),
                mesh -> mesh.addTriangle(0, 1, 2),
                VertexHelper::clear);
        for (Consumer<VertexHelper> fault : faults) {
            assertThatThrownBy(() -> coverage(fault).assertSameAs(coverage(mesh -> {})))
                    .hasMessageContaining("but should be");
        }
    }

    private static Coverage coverage(Consumer<VertexHelper> edit) {
        VertexHelper mesh = new VertexHelper();
        mesh.addQuad(0, 0, 100, 100, -1);
        edit.accept(mesh);
        return Coverage.of(mesh);
    }
}
