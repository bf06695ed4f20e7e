package dev.gesso.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class DirtyBitsTest {
    @Test
    void drainsWhatWasMarkedWithOnlySmallGapsFilled() {
        SplittableRandom random = new SplittableRandom(9);
        DirtyBits bits = new DirtyBits();
        bits.ensureCapacity(10_000);
        for (int round = 0; round < 2000; round++) {
            BitSet expected = new BitSet();
            for (int marks = random.nextInt(40); marks > 0; marks--) {
                int count = 1 + random.nextInt(random.nextBoolean() ? 2 : 200);
                int start = random.nextInt(random.nextBoolean() ? 200 : 10_001 - count);
                bits.mark(start, count);
                expected.set(start, start + count);
            }
            int maxGap = random.nextInt(4);
            for (int gap = expected.nextClearBit(Math.max(0, expected.nextSetBit(0))); gap < expected.length(); ) {
                int next = expected.nextSetBit(gap);
                expected.set(gap, next, next - gap <= maxGap);
                gap = expected.nextClearBit(next);
            }

            BitSet drained = new BitSet();
            bits.drain(maxGap, (start, end) -> {
                assertThat(start == 0 || start > drained.length()).isTrue();
                drained.set(start, end);
            });
            assertThat(drained).isEqualTo(expected);
        }
    }
}
