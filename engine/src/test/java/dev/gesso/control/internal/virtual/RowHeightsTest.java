package dev.gesso.control.internal.virtual;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RowHeightsTest {
    @Test
    void randomEditsAcrossChunksEqualAPlainList() {
        Random random = new Random(1);
        RowHeights heights = new RowHeights();
        List<Integer> plain = new ArrayList<>();
        for (int step = 0; step < 200; step++) {
            int index = random.nextInt(plain.size() + 1);
            int removed = Math.min(plain.size() - index, random.nextInt(600));
            List<Integer> fresh =
                    random.ints(random.nextInt(600), 1, 50).boxed().toList();
            plain.subList(index, index + removed).clear();
            plain.addAll(index, fresh);
            heights.splice(index, removed, fresh.size(), plain::get);
            for (int probe = 0; probe < 5 && !plain.isEmpty(); probe++) {
                int row = random.nextInt(plain.size());
                plain.set(row, 1 + random.nextInt(50));
                heights.set(row, plain.get(row));
                int start = sum(plain.subList(0, row));
                assertThat(heights.start(row)).isEqualTo(start);
                assertThat(heights.height(row)).isEqualTo((double) plain.get(row));
                assertThat(heights.rowAt(start)).isEqualTo(row);
                assertThat(heights.rowAt(start + plain.get(row) - 0.5)).isEqualTo(row);
            }
            assertThat(heights.start(plain.size())).isEqualTo(sum(plain));
        }
    }

    private static int sum(List<Integer> values) {
        return values.stream().mapToInt(Integer::intValue).sum();
    }
}
