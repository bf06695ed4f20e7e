package dev.gesso.internal.table;

import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memPutLong;

import dev.gesso.frame.Table;
import java.nio.ByteBuffer;

/**
 * The off-heap original of one {@link Table}, and which of its records the GPU's copy lacks.
 *
 * <p>Reads and writes are unchecked: callers pass only record numbers that {@link #append} gave out.
 */
public class RecordTable {
    public final DirtyBits dirty = new DirtyBits();

    private final int recordBytes;
    private ByteBuffer memory = ByteBuffer.allocateDirect(0);
    private long address;
    private int capacity;
    private int size;

    public RecordTable(Table table, int initialCapacity) {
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
        memory.put(record * recordBytes, source, offset, length);
    }

    public int getInt(int record, int word) {
        return memGetInt(address(record) + word * 4L);
    }

    public float getFloat(int record, int word) {
        return Float.intBitsToFloat(getInt(record, word));
    }

    /** Writes a word, and marks the record only if that changes it. */
    public void setInt(int record, int word, int value) {
        long at = address(record) + word * 4L;
        if (memGetInt(at) != value) {
            memPutInt(at, value);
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
        if (memGetLong(at) != first || memGetLong(at + 8) != second) {
            memPutLong(at, first);
            memPutLong(at + 8, second);
            dirty.mark(record);
        }
    }

    public void setFloats(int record, int firstWord, float x, float y, float z, float w) {
        setFloat(record, firstWord, x);
        setFloat(record, firstWord + 1, y);
        setFloat(record, firstWord + 2, z);
        setFloat(record, firstWord + 3, w);
    }

    private ByteBuffer reallocate(int newCapacity) {
        ByteBuffer old = memory;
        memory = ByteBuffer.allocateDirect(newCapacity * recordBytes);
        address = memAddress0(memory);
        capacity = newCapacity;
        dirty.ensureCapacity(newCapacity);
        return old;
    }
}
