package dev.gesso.internal.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.internal.util.Bounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class BoundsTreeTest implements BoundsTree.Owner {
    private final BoundsTree tree = new BoundsTree();
    private final Map<Integer, Integer> slots = new HashMap<>();
    private final List<Integer> visited = new ArrayList<>();
    private int moves;

    @Test
    void aScrollVisitsOnlyTheRowsAtTheEdgesThatMoved() {
        for (int row = 0; row < 1000; row++) {
            add(row, new Bounds(0, 10 * row, 100, 10 * row + 10));
        }
        tree.visitChanges(new Bounds(0, 105, 100, 505), new Bounds(0, 115, 100, 515), this);
        assertThat(visited).containsExactly(10, 11, 50, 51);
    }

    @Test
    void aRemovedItemLeavesTheBoundsAndItsSlotIsReused() {
        add(7, new Bounds(0, 0, 1, 1));
        int far = add(8, new Bounds(50, 60, 70, 80));
        assertThat(tree.bounds(new Bounds()).isSame(new Bounds(0, 0, 70, 80))).isTrue();
        tree.remove(far);
        assertThat(tree.bounds(new Bounds()).isSame(new Bounds(0, 0, 1, 1))).isTrue();
        assertThat(tree.add(9)).isEqualTo(far);
    }

    @Test
    void scatteredItemsAreSortedOnceAndNoChangeIsMissed() {
        SplittableRandom random = new SplittableRandom(3);
        List<Bounds> boxes = new ArrayList<>();
        for (int item = 0; item < 2000; item++) {
            boxes.add(square(random, 5));
            add(item, boxes.get(item));
        }
        Bounds before = square(random, 60);
        for (int step = 0; step < 200; step++) {
            Bounds after = square(random, 60);
            visited.clear();
            tree.visitChanges(before, after, this);
            for (int item = 0; item < boxes.size(); item++) {
                if (boxes.get(item).overlaps(before) != boxes.get(item).overlaps(after)) {
                    assertThat(visited).contains(item);
                }
            }
            before = after;
        }
        assertThat(moves).isEqualTo(2000);
    }

    @Override
    public void visit(int item, int slot) {
        assertThat(slots).containsEntry(item, slot);
        visited.add(item);
    }

    @Override
    public void moved(int item, int slot) {
        slots.put(item, slot);
        moves++;
    }

    private int add(int item, Bounds box) {
        int slot = tree.add(item);
        tree.set(slot, box);
        slots.put(item, slot);
        return slot;
    }

    private static Bounds square(SplittableRandom random, int side) {
        int x = random.nextInt(1000);
        int y = random.nextInt(1000);
        return new Bounds(x, y, x + side, y + side);
    }
}
