package dev.gesso.internal.table;

import static dev.gesso.internal.table.DirtyBitsTest.drain;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.frame.Table;
import dev.gesso.internal.memory.Memory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RecordTableTest {
    /** Three records of two words, with room for a fourth. */
    private final RecordTable table = new RecordTable(Table.ENTRIES, 4);

    @BeforeEach
    void fill() {
        assertThat(table.append(3)).isZero();
        assertThat(drain(table.dirty)).containsExactly(0, 1, 2);
    }

    @Test
    void onlyAChangeMarksARecord() {
        table.setInt(0, 1, 0);
        table.setFloat(1, 0, -0f);
        table.setFloat(2, 1, 2.5f);
        assertThat(drain(table.dirty)).containsExactly(2);
        assertThat(table.getFloat(2, 1)).isEqualTo(2.5f);

        table.overwrite(1, 0);
        assertThat(drain(table.dirty)).containsExactly(1);
    }

    @Test
    void aRunIsMarkedFromItsFirstChangeToItsLast() {
        table.append(2);
        drain(table.dirty);
        long[] values = {9, 0, 5, 0, 6, 0};
        table.setLongs(0, values, 1, 5);
        assertThat(drain(table.dirty)).containsExactly(1, 2, 3);
        assertThat(table.getInt(3, 0)).isEqualTo(6);

        table.setLongs(0, values, 1, 5);
        assertThat(drain(table.dirty)).isEmpty();
    }

    @Test
    void growingKeepsTheRecords() {
        table.setInt(2, 1, 42);
        assertThat(table.append(2)).isEqualTo(3);
        assertThat(table.capacity()).isEqualTo(6);
        assertThat(table.getInt(2, 1)).isEqualTo(42);
    }

    @Test
    void aRecordThatWasNotAppendedIsRefusedThoughThereIsRoom() {
        String refusal = "Record 3 is outside the table ENTRIES, whose size is 3";
        assertThatThrownBy(() -> table.getInt(3, 0)).hasMessage(refusal);
        assertThatThrownBy(() -> table.setFloat(3, 1, 1)).hasMessage(refusal);
        assertThatThrownBy(() -> table.overwrite(3, 1)).hasMessage(refusal);
        assertThatThrownBy(() -> table.setPairs(2, 0, 1)).hasMessage(refusal);
        assertThatThrownBy(() -> table.setLongs(2, new long[] {1, 1}, 0, 2)).hasMessage(refusal);
        assertThatThrownBy(() -> table.getInt(-1, 1)).hasMessageStartingWith("Record -1 is outside");
    }

    @Test
    void aWordOfTheNextRecordIsRefused() {
        assertThatThrownBy(() -> table.setInt(0, 2, 1))
                .hasMessage("Word 2 is outside a record of the table ENTRIES, whose size is 2");
    }

    @Test
    void anAddressFromBeforeGrowthIsRefused() {
        long stale = table.address(1);
        table.append(2);
        assertThatThrownBy(() -> Memory.putInt(table, stale, 1))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessageEndingWith("the table ENTRIES, whose size is 5");
    }
}
