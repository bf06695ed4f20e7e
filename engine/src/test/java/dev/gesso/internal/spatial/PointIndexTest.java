package dev.gesso.internal.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.internal.table.Elements;
import dev.gesso.internal.util.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PointIndexTest {
    private final Elements elements = new Elements();
    private final HitBoxes boxes = new HitBoxes();
    private final PointIndex index = new PointIndex(boxes);

    @Test
    void findsEachBoxAtAPointOnceAndTestsFewOthers() {
        SplittableRandom random = new SplittableRandom(5);
        List<Bounds> all = new ArrayList<>();
        for (int slot = 0; slot < 2000; slot++) {
            int x = random.nextInt(-1000, 1000);
            int y = random.nextInt(-1000, 1000);
            all.add(new Bounds(x, y, x + (1 << random.nextInt(8)), y + (1 << random.nextInt(8))));
            assertThat(fix(all.get(slot))).isTrue();
        }
        index.build();
        int tests = 0;
        for (int point = 0; point < 500; point++) {
            float x = random.nextInt(-1000, 1000) + 0.5f;
            float y = random.nextInt(-1000, 1000) + 0.5f;
            List<Integer> found = new ArrayList<>();
            // The first searches are those that show the boxes to be scattered.
            tests = (point == 100 ? 0 : tests) + index.visit(x, y, slot -> !found.add(slot));
            assertThat(found)
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, all.size())
                            .filter(slot -> all.get(slot).holds(x, y))
                            .boxed()
                            .toList());
        }
        assertThat(tests / 400).isLessThan(all.size() / 20);
    }

    @Test
    void aListIsSearchedAsItLiesFromTheFirstSearchOn() {
        for (int row = 0; row < 100_000; row++) {
            fix(new Bounds(0, -24f * row - 24, 600, -24f * row));
        }
        index.build();
        for (int row = 0; row < 100_000; row += 37) {
            List<Integer> found = new ArrayList<>();
            assertThat(index.visit(300, -24f * row - 12, slot -> !found.add(slot)))
                    .isBetween(8, 100);
            assertThat(found).containsExactly(row);
        }
    }

    @Test
    void aVisitorCanStopAtTheLastOfLikeBoxes() {
        for (int slot = 0; slot < 5; slot++) {
            fix(new Bounds(0, 0, 10, 10));
        }
        index.build();
        List<Integer> found = new ArrayList<>();
        index.visit(5, 5, found::add);
        assertThat(found).containsExactly(4);
    }

    @Test
    void anInfiniteBoxIsRefusedAndAnEmptyOneIsNeverFound() {
        Bounds everything = new Bounds();
        everything.setEverything();
        assertThat(fix(everything)).isFalse();
        assertThat(fix(new Bounds())).isTrue();
        index.build();
        assertThat(index.bounds().isEmpty()).isTrue();
    }

    @Test
    void anAreaFollowsItsElementsPositionAndBasis() {
        int element = elements.allocate();
        elements.bases.set(element, 2, 0, 0, 2, 1);
        HitAreas areas = new HitAreas(elements);
        areas.set(element, new Bounds(0, 0, 5, 5));
        assertThat(areas.mayHold(element, 9, 9)).isTrue();

        elements.positions.set(element, 100, 0);
        assertThat(areas.mayHold(element, 9, 9)).isFalse();
        assertThat(areas.mayHold(element, 109, 9)).isTrue();

        elements.bases.set(element, 0, 1, -1, 0, 1);
        assertThat(areas.mayHold(element, 104, 4)).isFalse();
        assertThat(areas.mayHold(element, 96, 4)).isTrue();
    }

    private boolean fix(Bounds box) {
        boxes.add();
        return boxes.fix(boxes.size - 1, box);
    }
}
