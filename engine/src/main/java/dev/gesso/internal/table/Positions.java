package dev.gesso.internal.table;

import dev.gesso.frame.Table;
import dev.gesso.internal.memory.Memory;

/** Where each element is in its space. It is a class of its own so that moving a node follows one pointer fewer. */
public final class Positions extends RecordTable {
    private static final int RECORD_BYTES = 2 * Float.BYTES;

    Positions(int initialCapacity) {
        super(Table.POSITIONS, initialCapacity);
    }

    public float x(int element) {
        return Memory.getFloat(this, addressOf(element));
    }

    public float y(int element) {
        return Memory.getFloat(this, addressOf(element) + Float.BYTES);
    }

    public void set(int element, float x, float y) {
        if (x(element) != x || y(element) != y) {
            move(element, x, y);
        }
    }

    /** Sets a position that is known to be new, without reading the old one, which is seldom in the cache. */
    public void move(int element, float x, float y) {
        long at = addressOf(element);
        Memory.putFloat(this, at, x);
        Memory.putFloat(this, at + Float.BYTES, y);
        dirty.mark(element);
    }

    /** Quicker than {@link #address}, since the record's size is a constant. */
    private long addressOf(int element) {
        return address(0) + (long) element * RECORD_BYTES;
    }
}
