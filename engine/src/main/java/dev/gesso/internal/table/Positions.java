package dev.gesso.internal.table;

import static org.lwjgl.system.MemoryUtil.memGetFloat;
import static org.lwjgl.system.MemoryUtil.memPutFloat;

import dev.gesso.frame.Table;

/** Where each element is in its space. A node reaches this table directly, since each step to it delays a move. */
public final class Positions extends RecordTable {
    private static final int RECORD_BYTES = 2 * Float.BYTES;

    Positions(int initialCapacity) {
        super(Table.POSITIONS, initialCapacity);
    }

    public float x(int element) {
        return memGetFloat(address(0) + (long) element * RECORD_BYTES);
    }

    public float y(int element) {
        return memGetFloat(address(0) + (long) element * RECORD_BYTES + Float.BYTES);
    }

    public void set(int element, float x, float y) {
        if (getFloat(element, 0) != x || getFloat(element, 1) != y) {
            move(element, x, y);
        }
    }

    /** Sets a position that is known to be new, without waiting to compare it. */
    public void move(int element, float x, float y) {
        long at = address(0) + (long) element * RECORD_BYTES;
        memPutFloat(at, x);
        memPutFloat(at + Float.BYTES, y);
        dirty.mark(element);
    }
}
