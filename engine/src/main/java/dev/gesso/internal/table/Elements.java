package dev.gesso.internal.table;

import dev.gesso.color.Colors;
import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.Table;
import dev.gesso.internal.memory.Memory;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;

/**
 * Allocates elements. An element is the number under which the tables know a graphic: its place, tint and paint. Position, tint and colour have tables of their own, so that moving or fading many
 * graphics touches and uploads dense memory.
 */
public final class Elements {
    /** The most graphics in one UI. */
    public static final int MAX_COUNT = 1 << DrawFormat.COPY_SHIFT;

    private static final int INITIAL_CAPACITY = 256;

    // The words of a record of Table.ELEMENTS, after the four of its matrix.
    private static final int SPACE_WORD = 4;
    public static final int REGION_WORD = 5;
    public static final int BOX_WORD = 6;
    public static final int VALUES_WORD = 7;
    public static final int COPIES_WORD = 8;
    public static final int TEXT_WORD = 9;

    public final Positions positions = new Positions(INITIAL_CAPACITY);
    public final RecordTable tints = new RecordTable(Table.TINTS, INITIAL_CAPACITY);
    public final RecordTable colors = new RecordTable(Table.COLORS, INITIAL_CAPACITY);
    public final RecordTable records = new RecordTable(Table.ELEMENTS, INITIAL_CAPACITY);

    private final IntList free = new IntList();

    public int allocate() {
        int element = free.isEmpty() ? append() : free.removeLast();
        tints.setInt(element, 0, Colors.WHITE);
        colors.setInt(element, 0, Colors.WHITE);
        return element;
    }

    private int append() {
        if (records.size() == MAX_COUNT) {
            throw new IllegalStateException("A Ui holds at most " + MAX_COUNT + " graphics");
        }
        positions.append(1);
        tints.append(1);
        colors.append(1);
        return records.append(1);
    }

    public void free(int element) {
        free.add(element);
    }

    /** Sets an element's space, and the rotation and scale that take the element to it. */
    public void setBasis(
            int element,
            float m00,
            float m01,
            float m10,
            float m11,
            int space,
            boolean ownsSpace,
            boolean ignoresClips) {
        int flags = (ownsSpace ? DrawFormat.OWNS_SPACE : 0) | (ignoresClips ? DrawFormat.IGNORES_CLIPS : 0);
        records.setFloats(element, m00, m01, m10, m11);
        records.setInt(element, SPACE_WORD, space | flags);
    }

    /** Sets a tint that is known to be new, without reading the old one, which is seldom in the cache. */
    public void setTint(int element, int color) {
        Memory.putInt(tints, tints.address(0) + (long) element * Integer.BYTES, color);
        tints.dirty.mark(element);
    }

    /** Sets the colour that the shader multiplies an element's mesh by. */
    public void setColor(int element, int color) {
        colors.setInt(element, 0, color);
    }

    public int space(int element) {
        return records.getInt(element, SPACE_WORD) & DrawFormat.NUMBER_BITS;
    }

    /** Returns whether an element's {@link #space} is that of its own node. */
    public boolean ownsSpace(int element) {
        return (records.getInt(element, SPACE_WORD) & DrawFormat.OWNS_SPACE) != 0;
    }

    public boolean ignoresClips(int element) {
        return (records.getInt(element, SPACE_WORD) & DrawFormat.IGNORES_CLIPS) != 0;
    }

    /** Takes a box from an element's own coordinates to its space's. */
    public void toSpace(int element, Bounds box) {
        transform(element, box, positions.getFloat(element, 0), positions.getFloat(element, 1));
    }

    /** Turns and scales a box as an element is in its space, and moves it to a place there. */
    public void transform(int element, Bounds box, float x, float y) {
        box.transform(
                records.getFloat(element, 0),
                records.getFloat(element, 1),
                records.getFloat(element, 2),
                records.getFloat(element, 3),
                x,
                y);
    }
}
