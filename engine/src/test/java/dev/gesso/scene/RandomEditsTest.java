package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.testing.FrameDecoder;
import dev.gesso.testing.RandomScene;
import dev.gesso.testing.Triangle;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** After any edits, the uploaded data must hold exactly what a naive walk of the tree would draw. */
class RandomEditsTest {
    /** Run with {@code -Dgesso.seeds=5000} for a longer search. */
    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("gesso.seeds", 40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void uploadedTrianglesEqualANaiveWalk(long seed) {
        RandomScene scene = seed % 2 == 0 ? new RandomScene(seed) : new RandomScene(seed).withCameras();
        SplittableRandom random = new SplittableRandom(~seed);
        Ui ui = scene.ui();
        FrameDecoder gpu = new FrameDecoder(1 + (int) (seed % 3));
        int drawn = 0;
        for (int frame = 0; frame < 50; frame++) {
            scene.edit(random.nextBoolean() ? random.nextInt(3) : random.nextInt(60));
            if (random.nextInt(20) == 0) {
                ui.setScreenSize(random.nextInt(500), random.nextInt(500));
            }
            ui.update(0);
            if (random.nextInt(5) > 0) {
                List<Triangle> triangles = gpu.capture(ui).triangles();
                Triangle.assertSame(triangles, scene.expectedTriangles());
                drawn += triangles.size();
            }
        }
        assertThat(drawn).isPositive();
        assertRegistryMatchesTree(ui);

        Triangle.assertSame(new FrameDecoder().capture(ui).triangles(), scene.expectedTriangles());

        Triangle.assertSame(gpu.capture(ui).triangles(), scene.expectedTriangles());
        assertThat(ui.needsFrame()).isFalse();

        ui.update(0);
        gpu.capture(ui);
        assertThat(ui.statistics().meshRebuilds()).isZero();
        assertThat(ui.statistics().uploadedBytes()).isZero();
    }

    private static void assertRegistryMatchesTree(Ui ui) {
        List<Node> nodes = new ArrayList<>(List.of(ui.root()));
        for (int i = 0; i < nodes.size(); i++) {
            for (Node child = nodes.get(i).firstChild(); child != null; child = child.nextSibling()) {
                nodes.add(child);
            }
        }
        for (Node node : nodes) {
            Canvas canvas = node.component(Canvas.class);
            if (canvas != null) {
                assertThat(ui.graphicRegistry().graphicsForCanvas(canvas))
                        .containsExactlyInAnyOrderElementsOf(nodes.stream()
                                .filter(each ->
                                        each.graphic() != null && each.graphic().isActiveAndEnabled())
                                .filter(each -> each.componentInParent(Canvas.class) == canvas)
                                .map(Node::graphic)
                                .toList());
            }
        }
    }
}
