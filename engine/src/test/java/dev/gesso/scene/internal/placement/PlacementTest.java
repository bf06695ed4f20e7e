package dev.gesso.scene.internal.placement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.order.Layer;
import dev.gesso.internal.order.Layers;
import dev.gesso.internal.order.Section;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private static final int COUNT = 300;
    private static final int SECOND_LAYER = 200;

    /** Nodes in a row, each with the element of its own number. A layer starts at 0 and at {@link #SECOND_LAYER}. */
    private final class Row implements Placement.Tree<Integer> {
        @Override
        public Integer nodeOf(int element) {
            return element;
        }

        @Override
        public int drawnElement(Integer node) {
            return drawn[node] ? node : Placement.NONE;
        }

        @Override
        public Layer layerAt(Integer node) {
            return node == 0 ? first : node == SECOND_LAYER ? second : null;
        }

        @Override
        public Section sectionAt(Integer node) {
            return null;
        }

        @Override
        public Integer parent(Integer node) {
            throw new AssertionError("The search has passed the start of a layer");
        }

        @Override
        public Integer lastChild(Integer node) {
            return null;
        }

        @Override
        public Integer previousSibling(Integer node) {
            steps++;
            return node - 1;
        }
    }

    private final boolean[] drawn = new boolean[COUNT];
    private final Layer first = new Layer();
    private final Layer second = new Layer();
    private final DrawOrder order = new DrawOrder();
    private final Placement<Integer> placement = new Placement<>(order, new Row());
    private int steps;

    PlacementTest() {
        order.ensureElements(COUNT);
    }

    @Test
    void anElementJoinsOnlyInAFlushAndLeavesAtOnce() {
        show(7, true);
        assertThat(order.contains(7)).isFalse();
        assertThat(placement.hasWork()).isTrue();

        placement.flush();
        assertThat(elementsOf(first)).containsExactly(7);
        assertThat(placement.hasWork()).isFalse();
        assertThat(placement.add(7)).isFalse();

        show(7, false);
        assertThat(elementsOf(first)).isEmpty();
    }

    @Test
    void oneThatIsHiddenWhileItWaitsNeverJoins() {
        show(7, true);
        show(7, false);
        placement.flush();

        assertThat(order.contains(7)).isFalse();
    }

    @Test
    void fillingAListFromItsEndTakesOneWalk() {
        for (int node = SECOND_LAYER - 1; node >= 0; node--) {
            show(node, true);
        }
        placement.flush();

        assertThat(elementsOf(first)).hasSize(SECOND_LAYER).isSorted();
        assertThat(steps).isLessThan(SECOND_LAYER);
    }

    @Test
    void eachLayerListsItsDrawnNodesInTreeOrderAfterRandomEdits() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            for (int edit = random.nextInt(20); edit > 0; edit--) {
                show(random.nextInt(COUNT), random.nextBoolean());
            }
            placement.flush();

            assertThat(elementsOf(first)).isEqualTo(drawnIn(0, SECOND_LAYER));
            assertThat(elementsOf(second)).isEqualTo(drawnIn(SECOND_LAYER, COUNT));
        }
    }

    private void show(int node, boolean shown) {
        drawn[node] = shown;
        if (shown) {
            placement.add(node);
        } else {
            order.remove(node);
        }
    }

    private List<Integer> drawnIn(int from, int to) {
        return IntStream.range(from, to).filter(node -> drawn[node]).boxed().toList();
    }

    private static List<Integer> elementsOf(Layer layer) {
        return Layers.elementsOf(layer);
    }
}
