package dev.gesso.internal.table;

import dev.gesso.color.Colors;
import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.Table;
import dev.gesso.internal.memory.Memory;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;

/**
 * Allocates elements. An element is the number under which the tables know a graphic: its place, tint and paint. Position, basis, tint
 * and colour have tables of their own, so that moving, turning or fading many graphics touches and uploads dense memory.
 */
public final class Elements {
    /** The most graphics in one UI. */
    public static final int MAX_COUNT = 1 << DrawFormat.COPY_SHIFT;

    private static final int INITIAL_CAPACITY = 256;

    // The words of a record of Table.ELEMENTS.
    private static final int SPACE_WORD = 0;
    public static final int REGION_WORD = 1;
    public static final int BOX_WORD = 2;
    public static final int VALUES_WORD = 3;
    public static final int EFFECTS_WORD = 4;
    public static final int TEXT_WORD = 5;

    public final Positions positions = new Positions(INITIAL_CAPACITY);
    public final Bases bases = new Bases(INITIAL_CAPACITY);
    public final Rects rects = new Rects();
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
        bases.append(1);
        tints.append(1);
        colors.append(1);
        return records.append(1);
    }

    public void free(int element) {
        free.add(element);
    }

    /** Sets the space that an element's position and basis are in, and whether that is its own node's. */
    public void setSpace(int element, int space, boolean ownsSpace) {
        int ignores = records.getInt(element, SPACE_WORD) & DrawFormat.IGNORES_CLIPS;
        records.setInt(element, SPACE_WORD, space | (ownsSpace ? DrawFormat.OWNS_SPACE : 0) | ignores);
    }

    public void setIgnoresClips(int element, boolean ignores) {
        int others = records.getInt(element, SPACE_WORD) & ~DrawFormat.IGNORES_CLIPS;
        records.setInt(element, SPACE_WORD, others | (ignores ? DrawFormat.IGNORES_CLIPS : 0));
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
        bases.transform(element, box, positions.x(element), positions.y(element));
    }
}
