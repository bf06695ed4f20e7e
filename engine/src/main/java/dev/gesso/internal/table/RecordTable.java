package dev.gesso.internal.table;

import dev.gesso.frame.Table;
import dev.gesso.internal.memory.Memory;
import java.nio.ByteBuffer;

/**
 * One {@link Table} in off-heap memory, with a dirty bit for each record that has changed since the GPU was last sent it.
 *
 * <p>Callers pass only record numbers that {@link #append} gave out, which is checked only under {@link Memory#CHECKED}.
 */
public class RecordTable implements Memory.Extent {
    public final DirtyBits dirty = new DirtyBits();

    private final Table table;
    private final int recordBytes;
    private ByteBuffer memory = ByteBuffer.allocateDirect(0);
    private long address;
    private int capacity;
    private int size;

    public RecordTable(Table table, int initialCapacity) {
        this.table = table;
        recordBytes = table.recordBytes();
        reallocate(initialCapacity);
    }

    public int recordBytes() {
        return recordBytes;
    }

    public int size() {
        return size;
    }

    public int capacity() {
        return capacity;
    }

    /** Returns where a record is, until the table next grows or restarts. */
    public long address(int record) {
        return address + (long) record * recordBytes;
    }

    /** Adds records, which count as changed because the GPU's memory starts undefined, and returns the first. */
    public int append(int count) {
        if (size + count > capacity) {
            ByteBuffer old = reallocate(Math.max(size + count, capacity + capacity / 2));
            memory.put(0, old, 0, size * recordBytes);
        }
        dirty.mark(size, count);
        size += count;
        return size - count;
    }

    /** Starts again, empty, in new memory, and returns the old. */
    public ByteBuffer restart(int newCapacity) {
        ByteBuffer old = reallocate(newCapacity);
        size = 0;
        dirty.clear();
        return old;
    }

    /** Copies bytes into the table from a record on. */
    public void put(int record, ByteBuffer source, int offset, int length) {
        check(address(record), length);
        memory.put(record * recordBytes, source, offset, length);
    }

    public int getInt(int record, int word) {
        return Memory.getInt(this, address(record, word));
    }

    public float getFloat(int record, int word) {
        return Float.intBitsToFloat(getInt(record, word));
    }

    /** Writes a word, and marks the record only if that changes it. */
    public void setInt(int record, int word, int value) {
        long at = address(record, word);
        if (Memory.getInt(this, at) != value) {
            Memory.putInt(this, at, value);
            dirty.mark(record);
        }
    }

    public void setFloat(int record, int word, float value) {
        // Adding zero turns -0 into 0, which would otherwise count as a change.
        setInt(record, word, Float.floatToRawIntBits(value + 0f));
    }

    /** Writes the first four words of a record, and marks it only if that changes it. */
    public void setPairs(int record, long first, long second) {
        long at = address(record);
        if (Memory.getLong(this, at) != first || Memory.getLong(this, at + 8) != second) {
            Memory.putLong(this, at, first);
            Memory.putLong(this, at + 8, second);
            dirty.mark(record);
        }
    }

    /** Writes the first four words of a record. */
    public void setFloats(int record, float x, float y, float z, float w) {
        setFloat(record, 0, x);
        setFloat(record, 1, y);
        setFloat(record, 2, z);
        setFloat(record, 3, w);
    }

    /** Writes a record of one long that is known to be new, without reading the old one. */
    public void overwrite(int record, long value) {
        Memory.putLong(this, address(record), value);
        dirty.mark(record);
    }

    /** Writes records of one long each, and marks those from the first that changes to the last. */
    public void setLongs(int firstRecord, long[] values, int from, int count) {
        long at = address(firstRecord);
        int start = 0;
        while (start < count && Memory.getLong(this, at + start * 8L) == values[from + start]) {
            start++;
        }
        if (start == count) {
            return;
        }
        int last = count - 1;
        while (Memory.getLong(this, at + last * 8L) == values[from + last]) {
            last--;
        }
        for (int i = start; i <= last; i++) {
            Memory.putLong(this, at + i * 8L, values[from + i]);
        }
        dirty.mark(firstRecord + start, last - start + 1);
    }

    @Override
    public void check(long at, long bytes) {
        Memory.check(this, size, recordBytes, at - address, bytes);
    }

    @Override
    public String toString() {
        return "the table " + table;
    }

    private long address(int record, int word) {
        if (Memory.CHECKED) {
            checkWord(word);
        }
        return address(record) + word * 4L;
    }

    private void checkWord(int word) {
        if (word < 0 || word >= table.recordWords()) {
            throw new IndexOutOfBoundsException(
                    "Word %d is outside a record of %s, whose size is %d".formatted(word, this, table.recordWords()));
        }
    }

    private ByteBuffer reallocate(int newCapacity) {
        ByteBuffer old = memory;
        memory = ByteBuffer.allocateDirect(newCapacity * recordBytes);
        address = Memory.addressOf(memory);
        capacity = newCapacity;
        dirty.ensureCapacity(newCapacity);
        return old;
    }
}
