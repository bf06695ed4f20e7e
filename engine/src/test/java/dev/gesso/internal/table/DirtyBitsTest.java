package dev.gesso.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DirtyBitsTest {
    @Test
    void aWatcherHearsOfEachChangeAndTheDrainStillGetsAll() {
        DirtyBits bits = new DirtyBits();
        DirtyBits watcher = new DirtyBits();
        bits.watch(watcher);
        bits.ensureCapacity(10_000);
        bits.mark(9000);
        bits.report();
        assertThat(drain(watcher)).containsExactly(9000);
        bits.report();
        assertThat(watcher.isEmpty()).isTrue();

        bits.mark(5);
        List<Integer> tested = new ArrayList<>();
        DirtyBits all = new DirtyBits();
        all.ensureCapacity(20_000);
        all.mark(0, 20_000);
        assertThat(bits.allInBoth(all, tested::add)).isTrue();
        assertThat(tested).containsExactly(5, 9000);
        assertThat(watcher.isEmpty()).isTrue();

        assertThat(drain(bits)).containsExactly(5, 9000);
        assertThat(drain(watcher)).containsExactly(5);
    }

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

    /** Returns the marked records, and clears the marks. */
    static List<Integer> drain(DirtyBits bits) {
        List<Integer> marked = new ArrayList<>();
        bits.drain(0, (start, end) -> IntStream.range(start, end).forEach(marked::add));
        return marked;
    }
}
