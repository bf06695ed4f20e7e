package dev.gesso.control;

import dev.gesso.scene.Node;
import java.util.Objects;

/**
 * Any number of items in equal, recycled cells, which fill lines from the left. The adapter's rows are the cells.
 *
 * <pre>{@code
 * VirtualGrid bag = VirtualGrid.create(panel, "Bag", content -> {
 *     Image icon = content.createChild("Icon").add(new Image());
 *     return index -> icon.setSprite(items.get(index).sprite());
 * });
 * bag.setCellSize(48, 48);
 * bag.setItemCount(items.size());
 * }</pre>
 */
public class VirtualGrid extends VirtualView {
    private float cellWidth = 64;
    private float cellHeight = 64;
    private int fixedColumns;
    private boolean stretches;
    private int columns = 1;
    private float itemWidth = cellWidth;

    /**
     * Makes the behaviour alone, with no items. Add it as you would a {@link ScrollRect}.
     *
     * @param content an empty node for the cells, whose rect the grid takes over
     */
    public VirtualGrid(Node content, RowAdapter adapter) {
        super(content, adapter);
    }

    /** Adds a themed grid with no items, whose cells stretch. In a group it takes the room that is left. */
    public static VirtualGrid create(Node parent, String name, RowAdapter adapter) {
        Objects.requireNonNull(adapter, "adapter");
        VirtualGrid grid = ThemedScrollViews.virtual(parent, name, content -> new VirtualGrid(content, adapter));
        grid.setStretchCells(true);
        return grid;
    }

    /** Sets the cells' size, at first 64 by 64. */
    public final void setCellSize(float width, float height) {
        if (!(width >= 1 && height >= 1 && Float.isFinite(width + height))) {
            throw new IllegalArgumentException(
                    "The cells of %s must be finite and at least 1 by 1, not %s by %s".formatted(this, width, height));
        }
        double before = beginEdit();
        cellWidth = width;
        cellHeight = height;
        endReshape(before);
    }

    /** Sets how many cells a line has, or with 0, as at first, as many as fit. */
    public final void setColumnCount(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("The column count of " + this + " cannot be negative, but is " + count);
        }
        double before = beginEdit();
        fixedColumns = count;
        endReshape(before);
    }

    /** Sets whether the cells of a line share the view's whole width, instead of leaving a gap on the right. */
    public final void setStretchCells(boolean stretch) {
        double before = beginEdit();
        stretches = stretch;
        endReshape(before);
    }

    /** Returns how many cells a line has, as of the last update. */
    @Override
    public final int columns() {
        return columns;
    }

    @Override
    final float itemWidth() {
        return itemWidth;
    }

    @Override
    final double lineStart(int line) {
        return line * pitch();
    }

    @Override
    final long lineAt(double offset) {
        return (long) (offset / pitch());
    }

    @Override
    final void fit(float innerWidth) {
        columns = columnsAt(innerWidth);
        itemWidth = stretches ? Math.max(0, (innerWidth + spacing()) / columns - spacing()) : cellWidth;
    }

    @Override
    final double endAt(float innerWidth) {
        return lineStart((itemCount() - 1) / columnsAt(innerWidth) + 1);
    }

    private int columnsAt(float innerWidth) {
        int fitting = (int) ((innerWidth + spacing() + 1e-3f) / (cellWidth + spacing()));
        return fixedColumns > 0 ? fixedColumns : Math.max(1, fitting);
    }

    private double pitch() {
        return (double) cellHeight + spacing();
    }
}
