package dev.gesso.internal.table;

import dev.gesso.frame.Table;
import dev.gesso.internal.memory.Memory;

/** The rects that materials and gradients read. The table reaches only as far as the last element that has needed one. */
public final class Rects extends RecordTable {
    private static final int RECORD_BYTES = 4 * Float.BYTES;

    public Rects() {
        super(Table.RECTS, 16);
    }

    /** Makes sure that an element has a record, which {@link #set} takes for granted. */
    public void reach(int element) {
        if (element >= size()) {
            append(element + 1 - size());
        }
    }

    public void set(int element, float xMin, float yMin, float width, float height) {
        long at = address(0) + (long) element * RECORD_BYTES;
        Memory.putFloat(this, at, xMin);
        Memory.putFloat(this, at + 4, yMin);
        Memory.putFloat(this, at + 8, width);
        Memory.putFloat(this, at + 12, height);
        dirty.mark(element);
    }
}
