package dev.gesso.internal.table;

import dev.gesso.frame.Table;
import dev.gesso.internal.util.Words;

/** The rects that materials and gradients read. The table reaches only as far as the last element that has needed one. */
public final class Rects extends RecordTable {
    public Rects() {
        super(Table.RECTS, 16);
    }

    public void set(int element, float xMin, float yMin, float width, float height) {
        if (element >= size()) {
            append(element + 1 - size());
        }
        setPairs(element, Words.floats(xMin, yMin), Words.floats(width, height));
    }
}
