package dev.gesso.internal.table;

import dev.gesso.frame.Table;
import dev.gesso.internal.memory.Memory;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.Words;

/** How each element is turned and scaled in its space. */
public final class Bases extends RecordTable {
    private static final int RECORD_BYTES = 5 * Float.BYTES;

    // The columns of a basis that neither turns nor scales.
    private static final long UNIT_X = Words.floats(1, 0);
    private static final long UNIT_Y = Words.floats(0, 1);

    Bases(int initialCapacity) {
        super(Table.BASES, initialCapacity);
    }

    public void set(int element, float m00, float m01, float m10, float m11, float scaleZ) {
        long at = addressOf(element);
        if (Memory.getFloat(this, at) != m00
                || Memory.getFloat(this, at + 4) != m01
                || Memory.getFloat(this, at + 8) != m10
                || Memory.getFloat(this, at + 12) != m11
                || Memory.getFloat(this, at + 16) != scaleZ) {
            turn(element, m00, m01, m10, m11, scaleZ);
        }
    }

    /** Sets a basis that is known to be new, without reading the old one, which is seldom in the cache. */
    public void turn(int element, float m00, float m01, float m10, float m11, float scaleZ) {
        long at = addressOf(element);
        Memory.putFloat(this, at, m00);
        Memory.putFloat(this, at + 4, m01);
        Memory.putFloat(this, at + 8, m10);
        Memory.putFloat(this, at + 12, m11);
        Memory.putFloat(this, at + 16, scaleZ);
        dirty.mark(element);
    }

    /** Turns and scales a box as an element is in its space, and moves it to a place there. */
    public void transform(int element, Bounds box, float x, float y) {
        if (isUnit(element)) {
            box.translate(x, y);
        } else {
            box.transform(cell(element, 0), cell(element, 1), cell(element, 2), cell(element, 3), x, y);
        }
    }

    /** Returns true only if an element is neither turned nor scaled. */
    public boolean isUnit(int element) {
        long at = addressOf(element);
        return Memory.getLong(this, at) == UNIT_X && Memory.getLong(this, at + 8) == UNIT_Y;
    }

    /** Returns m00, m01, m10 or m11, for an index from 0 to 3. */
    public float cell(int element, int index) {
        return Memory.getFloat(this, addressOf(element) + index * 4L);
    }

    private long addressOf(int element) {
        return address(0) + (long) element * RECORD_BYTES;
    }
}
