package dev.gesso.internal.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.internal.util.Bounds;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OverlapGridTest {
    private final OverlapGrid grid = new OverlapGrid();

    @Test
    void boxesThatOnlyTouchDoNotOverlap() {
        begin(List.of(box(0, 0, 10), box(10, 0, 10), box(9, 9, 10)));
        grid.place(0, 3);

        assertThat(grid.earliestPass(1)).isZero();
        assertThat(grid.earliestPass(2)).isEqualTo(3);
    }

    @Test
    void nothingPassesAnUnboundedBox() {
        Bounds everything = new Bounds();
        everything.setEverything();
        begin(List.of(box(0, 0, 10), everything, box(50, 50, 10)));
        grid.place(0, 2);
        assertThat(grid.earliestPass(1)).isEqualTo(2);

        grid.place(1, 4);
        assertThat(grid.earliestPass(2)).isEqualTo(4);
    }

    /** The smaller field is so crowded that cells overflow. */
    @ParameterizedTest
    @ValueSource(ints = {30, 600})
    void theAnswerIsNeverTooEarlyAndExactWithoutACrowd(int field) {
        SplittableRandom random = new SplittableRandom(field);
        List<Bounds> boxes = IntStream.range(0, 400)
                .mapToObj(i -> box(random.nextInt(field), random.nextInt(field), 1 + random.nextInt(20)))
                .toList();
        begin(boxes);
        int[] passes = new int[boxes.size()];
        for (int i = 0; i < passes.length; i++) {
            Bounds box = boxes.get(i);
            int exact = IntStream.range(0, i)
                    .filter(j -> overlap(box, boxes.get(j)))
                    .map(j -> passes[j])
                    .max()
                    .orElse(0);
            assertThat(grid.earliestPass(i)).isBetween(exact, field == 600 ? exact : i);
            passes[i] = grid.earliestPass(i) + random.nextInt(2);
            grid.place(i, passes[i]);
        }
    }

    private void begin(List<Bounds> boxes) {
        grid.clear();
        boxes.forEach(grid::add);
        grid.begin();
    }

    private static boolean overlap(Bounds a, Bounds b) {
        return a.xMin < b.xMax && b.xMin < a.xMax && a.yMin < b.yMax && b.yMin < a.yMax;
    }

    private static Bounds box(float x, float y, float size) {
        Bounds box = new Bounds();
        box.set(x, y, x + size, y + size);
        return box;
    }
}
