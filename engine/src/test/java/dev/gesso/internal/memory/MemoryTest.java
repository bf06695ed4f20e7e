package dev.gesso.internal.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class MemoryTest {
    private final OffHeapBuffer buffer = new OffHeapBuffer("the buffer", 16);
    private final long start = buffer.address();

    @Test
    void testsRunWithChecks() {
        assertThat(Memory.CHECKED).as("-Dgesso.checkMemory=true").isTrue();
    }

    @Test
    void theFirstAndLastBytesCanBeUsed() {
        Memory.putInt(buffer, start, 7);
        Memory.putFloat(buffer, start + 4, 1.5f);
        Memory.putLong(buffer, start + 8, -2);
        assertThat(Memory.getInt(buffer, start)).isEqualTo(7);
        assertThat(Memory.getFloat(buffer, start + 4)).isEqualTo(1.5f);
        assertThat(Memory.getLong(buffer, start + 8)).isEqualTo(-2);
    }

    @Test
    void eachAccessorRefusesToStraddleAnEnd() {
        assertRefused(16, () -> Memory.getInt(buffer, start + 13));
        assertRefused(16, () -> Memory.getFloat(buffer, start + 13));
        assertRefused(16, () -> Memory.getLong(buffer, start + 9));
        assertRefused(16, () -> Memory.putInt(buffer, start + 13, -1));
        assertRefused(16, () -> Memory.putFloat(buffer, start + 13, -1));
        assertRefused(16, () -> Memory.putLong(buffer, start + 9, -1));
        assertRefused(-1, () -> Memory.putInt(buffer, start - 1, -1));
        assertThat(Memory.getLong(buffer, start) | Memory.getLong(buffer, start + 8))
                .isZero();
    }

    @Test
    void aCopyIsCheckedAtBothEnds() {
        OffHeapBuffer large = new OffHeapBuffer("the large one", 64);
        assertRefused(19, () -> Memory.copy(buffer, start, large, large.address(), 20));
        assertRefused(19, () -> Memory.copy(large, large.address(), buffer, start, 20));
        assertThatThrownBy(() -> Memory.copy(buffer, start + 8, large, large.address() + 8, -4))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void growingKeepsTheBytesAndMakesOldAddressesStale() {
        Memory.putInt(buffer, start + 4, 9);
        buffer.reserve(16, 8);
        assertThat(buffer.address()).isEqualTo(start);

        buffer.reserve(17, 8);
        assertThat(buffer.capacity()).isEqualTo(24);
        assertThat(Memory.getInt(buffer, buffer.address() + 4)).isEqualTo(9);
        assertThat(buffer.view(8).remaining()).isEqualTo(8);
        assertThatThrownBy(() -> Memory.getInt(buffer, start)).hasMessageEndingWith("the buffer, whose size is 24");
    }

    private static void assertRefused(int index, ThrowingCallable access) {
        assertThatThrownBy(access)
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessage("Byte %d is outside the buffer, whose size is 16", index);
    }
}
