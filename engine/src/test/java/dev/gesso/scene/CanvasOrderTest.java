package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gesso.testing.Stage;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CanvasOrderTest {
    private final Stage stage = new Stage();
    private final Camera camera = new Camera().setProjection(new Matrix4f().perspective(1, 1, 0.1f, 500, true));
    private final List<RenderMode> modes =
            List.of(RenderMode.OVERLAY, RenderMode.screenSpace(camera, 5), RenderMode.worldSpace(camera));
    private final List<Canvas> canvases = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void afterRandomEditsManyCanvasesAreInTheOrderOfAFreshSort(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int step = 0; step < 1500; step++) {
            canvases.removeIf(Canvas::isDestroyed);
            while (canvases.size() < 100) {
                add(random);
            }
            edit(canvases.get(random.nextInt(canvases.size())), random);
            if (random.nextBoolean()) {
                assertThat(stage.ui.canvases.layers()).isEqualTo(sortedAfresh());
            }
        }
    }

    @Test
    void switchingOneOfManyPlatesMakesNoGarbage() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 300; i++) {
            canvases.add(stage.ui.createCanvas());
            canvases.get(i).setRenderMode(modes.get(2));
            canvases.get(i).node().setLocalPosition(0, 0, -1 - random.nextFloat(99));
        }
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 20; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            canvases.get(7 * i).setEnabled(false);
            stage.ui.update(0);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    private void add(SplittableRandom random) {
        Node node = parent(random).createChild("canvas");
        // Asking from a callback sorts them halfway through a change.
        if (random.nextInt(4) == 0) {
            node.add(new Listener(event -> stage.ui.canvases.layers()));
        }
        Canvas canvas = node.add(new Canvas());
        canvas.setOverrideSorting(random.nextInt(4) > 0);
        setMode(canvas, random);
        canvases.add(canvas);
    }

    private void edit(Canvas canvas, SplittableRandom random) {
        Node node = canvas.node();
        Node parent = parent(random);
        switch (random.nextInt(9)) {
            case 0 -> canvas.setSortingOrder(random.nextInt(3));
            case 1 -> canvas.setOverrideSorting(!canvas.overrideSorting());
            case 2 -> canvas.setEnabled(!canvas.isEnabled());
            case 3 -> canvas.destroy();
            case 4 -> node.destroy();
            case 5 -> node.setSiblingIndex(random.nextInt(node.parent.childCount()));
            case 6 -> node.setParent(parent.isChildOf(node) ? stage.ui.root() : parent);
            case 7 -> camera.setView(new Matrix4f().rotationY(random.nextFloat(6)));
            default -> setMode(canvas, random);
        }
    }

    private Node parent(SplittableRandom random) {
        return canvases.isEmpty() || random.nextInt(3) > 0
                ? stage.ui.root()
                : canvases.get(random.nextInt(canvases.size())).node();
    }

    private void setMode(Canvas canvas, SplittableRandom random) {
        if (canvas.isRootCanvas()) {
            canvas.setRenderMode(modes.get(random.nextInt(modes.size())));
            if (canvas.renderMode() instanceof RenderMode.WorldSpace) {
                canvas.node().setLocalPosition(random.nextInt(3), 0, -1 - random.nextInt(9));
            }
        }
    }

    private List<Canvas> sortedAfresh() {
        List<Canvas> sorted = new ArrayList<>();
        Node root = stage.ui.root();
        for (Node node = root; node != null; node = node.nextWithin(root, true)) {
            Canvas canvas = node.component(Canvas.class);
            if (canvas != null && (canvas.isRootCanvas() || canvas.overrideSorting())) {
                sorted.add(canvas);
            }
        }
        sorted.sort(Comparator.comparing((Canvas canvas) -> canvas.renderMode() instanceof RenderMode.Overlay)
                .thenComparingInt(Canvas::sortingOrder)
                .thenComparingDouble(canvas -> 0 - new Canvases.Sorted(canvas).distance()));
        return sorted;
    }
}
