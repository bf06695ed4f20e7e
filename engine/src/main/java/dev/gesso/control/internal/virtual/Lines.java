package dev.gesso.control.internal.virtual;

import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Says which line each item is in, and where each line is. Offsets count from the top of the first line. A line's <em>pitch</em> is
 * its height and the gap after it. Only a {@link Recycler} changes it.
 */
public final class Lines {
    /**
     * The sizes of the items. A list is a grid with one column that stretches.
     *
     * @param height of every item, or the estimate for those that are not measured yet
     * @param columns 0 for as many as fit
     * @param stretches whether the items of a line share the whole width
     * @param heightOf gives each item of a list its own height
     * @param measured whether each item of a list is as high as its row asks to be
     */
    public record Shape(
            float width,
            float height,
            int columns,
            boolean stretches,
            @Nullable IntToDoubleFunction heightOf,
            boolean measured) {}

    /** The least height, which keeps the number of rows in view finite. */
    public static final float MIN_HEIGHT = 1;

    /** Named in messages. */
    private final Object owner;

    private Shape shape;
    private float spacing;
    private int itemCount;
    private int columns = 1;
    private float itemWidth;

    /** The pitch of each line, or null while all are equal. */
    private @Nullable RowHeights pitches;

    Lines(Object owner, Shape shape) {
        this.owner = owner;
        this.shape = shape;
        setShape(shape, 0);
    }

    public Shape shape() {
        return shape;
    }

    public float spacing() {
        return spacing;
    }

    public int itemCount() {
        return itemCount;
    }

    /** Returns how many items a line has, as of the last {@link #fit}. */
    public int columns() {
        return columns;
    }

    /** Returns a height that an item can have, and throws for any other. */
    public float requireHeight(double height) {
        if (!(height >= MIN_HEIGHT && height <= Float.MAX_VALUE)) {
            throw new IllegalArgumentException(
                    "A row's height in " + owner + " must be finite and at least 1, not " + height);
        }
        return (float) height;
    }

    float itemWidth() {
        return itemWidth;
    }

    int count() {
        return itemCount == 0 ? 0 : (itemCount - 1) / columns + 1;
    }

    int lineOf(int item) {
        return item / columns;
    }

    /** Returns a line's first item, clamped to the range from 0 to the item count. */
    int firstItemOf(long line) {
        return (int) Math.max(0, Math.min(itemCount, line * columns));
    }

    /** Returns where a line starts. For the count of lines, that is where the gap after the last one ends. */
    double start(int line) {
        return pitches == null ? line * evenPitch() : pitches.start(line);
    }

    /** Returns the line at an offset, or the nearest to it. There must be one. */
    int lineAt(double offset) {
        return pitches == null
                ? Math.max(0, Math.min(count() - 1, (int) (offset / evenPitch())))
                : pitches.rowAt(offset);
    }

    /** Returns where the gap after the last line would end at another width, if no item's height changed. */
    double endAt(float width) {
        return start((itemCount - 1) / columnsAt(width) + 1);
    }

    /** Returns the pitches for a {@link RowMeasurer} to correct, or null if they are not measured. */
    @Nullable RowHeights measuredPitches() {
        return shape.measured() ? pitches : null;
    }

    /** Takes the width that the items of a line have together. */
    void fit(float width) {
        columns = columnsAt(width);
        float share = columns == 1 ? width : Math.max(0, (width + spacing) / columns - spacing);
        itemWidth = shape.stretches() ? share : shape.width();
    }

    /** Forgets all measured heights. If the shape's {@code heightOf} throws, nothing has changed. A {@link #fit} must follow. */
    void setShape(Shape newShape, float newSpacing) {
        RowHeights table = newShape.measured() || newShape.heightOf() != null ? new RowHeights() : null;
        if (table != null) {
            assert newShape.columns() == 1 : "Only a list has items of different heights";
            table.splice(0, 0, itemCount, item -> heightOf(item, newShape) + newSpacing);
        }
        shape = newShape;
        spacing = newSpacing;
        pitches = table;
    }

    /** Replaces some items by others. If the shape's {@code heightOf} throws, nothing has changed. */
    void splice(int index, int removed, int inserted) {
        if (pitches != null) {
            pitches.splice(index, removed, inserted, item -> heightOf(item, shape) + spacing);
        }
        itemCount += inserted - removed;
    }

    private double evenPitch() {
        return (double) shape.height() + spacing;
    }

    private double heightOf(int item, Shape in) {
        IntToDoubleFunction given = in.heightOf();
        return given == null ? in.height() : requireHeight(given.applyAsDouble(item));
    }

    private int columnsAt(float width) {
        return shape.columns() > 0
                ? shape.columns()
                : Math.max(1, (int) ((width + spacing + 1e-3f) / (shape.width() + spacing)));
    }
}
