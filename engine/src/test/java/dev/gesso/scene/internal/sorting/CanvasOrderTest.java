package dev.gesso.scene.internal.sorting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.internal.order.Layer;
import dev.gesso.internal.order.Layers;
import dev.gesso.internal.order.Segments;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CanvasOrderTest {
    /** A root canvas, named by its place in the tree. */
    private static final class Fake extends SortedCanvas<Integer> {
        boolean overlay;
        int sortingOrder;
        float distance;
        int questions;

        Fake(int placeInTree) {
            super(placeInTree);
        }

        int name() {
            return canvas;
        }

        @Override
        protected boolean isOverlay() {
            questions++;
            return overlay;
        }

        @Override
        protected int sortingOrder() {
            questions++;
            return sortingOrder;
        }

        @Override
        protected float distance() {
            return overlay ? 0 : distance;
        }

        @Override
        protected int compareInTree(Integer other) {
            return canvas.compareTo(other);
        }

        @Override
        protected boolean isDying() {
            return false;
        }

        @Override
        protected void configure(Layer layer) {}
    }

    private final List<Fake> canvases = new ArrayList<>();
    private final List<List<Layer>> published = new ArrayList<>();
    private final Segments segments = new Segments();
    private final CanvasOrder<Integer> order =
            new CanvasOrder<>(segments, () -> published.add(Layers.listedIn(segments)));

    @Test
    void overlaysComeLastAndSortingOrderBeatsDistance() {
        add(true, -5, 0);
        add(false, 1, 90);
        add(false, 0, 10);
        add(false, 0, 20);
        add(false, 0, 20);

        assertThat(order.flush()).containsExactly(3, 4, 2, 1, 0);
        assertThat(published.get(0))
                .startsWith(canvases.get(3).layer())
                .endsWith(canvases.get(0).layer());
    }

    @Test
    void layersArePublishedOnlyWhenOneOvertakesAnother() {
        Fake near = add(false, 0, 1);
        add(false, 0, 5);
        order.flush();

        near.distance = 4;
        order.distancesChanged();
        assertThat(order.flush()).containsExactly(1, 0);
        assertThat(published).hasSize(1);

        near.distance = 6;
        order.distancesChanged();
        assertThat(order.flush()).containsExactly(0, 1);
        assertThat(published).hasSize(2);
        assertThat(order.hasWork()).isFalse();
    }

    @Test
    void equalsAFreshSortAfterRandomEdits() {
        Random random = new Random(1);
        for (int i = 0; i < 80; i++) {
            add(i % 5 == 0, 0, i);
        }
        for (int round = 0; round < 500; round++) {
            for (int edits = random.nextInt(round % 10 == 0 ? 40 : 3); edits > 0; edits--) {
                edit(canvases.get(random.nextInt(canvases.size())), random);
            }

            assertThat(order.flush())
                    .isEqualTo(canvases.stream()
                            .filter(canvas -> canvas.layer() != null)
                            .sorted(Comparator.comparing(Fake::isOverlay)
                                    .thenComparingInt(Fake::sortingOrder)
                                    .thenComparingDouble(canvas -> 0.0 - canvas.distance()))
                            .map(Fake::name)
                            .toList());
            assertThat(Layers.listedIn(segments))
                    .isEqualTo(order.flush().stream()
                            .map(name -> canvases.get(name).layer())
                            .toList());
        }
    }

    @Test
    void anOverlayFindsItsPlaceWithoutALookAtTheRest() {
        for (int i = 0; i < 2000; i++) {
            add(i >= 1000, 0, i);
        }
        order.flush();
        for (int i = 1000; i < 1500; i++) {
            canvases.forEach(canvas -> canvas.questions = 0);
            long visited = segments.visitedChunks();
            canvases.get(i).sortingOrder = 1;
            order.displace(canvases.get(i));

            assertThat(order.flush()).endsWith(i).hasSize(2000);
            assertThat(canvases.stream().filter(canvas -> canvas.questions > 0).count())
                    .isLessThan(16);
            assertThat(segments.visitedChunks() - visited).isLessThan(160);
        }
    }

    private void edit(Fake canvas, Random random) {
        switch (random.nextInt(3)) {
            case 0 -> order.sync(canvas, random.nextBoolean());
            case 1 -> {
                canvas.sortingOrder = random.nextInt(3);
                canvas.overlay = random.nextInt(5) == 0;
                order.displace(canvas);
            }
            default -> {
                canvas.distance = random.nextInt(20) - 5;
                order.distancesChanged();
            }
        }
    }

    private Fake add(boolean overlay, int sortingOrder, float distance) {
        Fake canvas = new Fake(canvases.size());
        canvas.overlay = overlay;
        canvas.sortingOrder = sortingOrder;
        canvas.distance = distance;
        canvases.add(canvas);
        order.sync(canvas, true);
        return canvas;
    }
}
