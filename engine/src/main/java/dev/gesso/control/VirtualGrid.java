package dev.gesso.control;

import dev.gesso.control.internal.virtual.Lines;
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
    /**
     * Makes the behaviour alone, with no items. Add it as you would a {@link ScrollRect}.
     *
     * @param content an empty node for the cells, whose rect the grid takes over
     */
    public VirtualGrid(Node content, RowAdapter adapter) {
        super(content, adapter, new Lines.Shape(64, 64, 0, false, null, false));
    }

    /** Adds a themed grid with no items, whose cells stretch. In a group it takes the room that is left. */
    public static VirtualGrid create(Node parent, String name, RowAdapter adapter) {
        Objects.requireNonNull(adapter, "adapter");
        VirtualGrid grid = ThemedScrollViews.virtual(parent, name, content -> new VirtualGrid(content, adapter));
        grid.setStretchCells(true);
        return grid;
    }

    /** Returns the cells' width, before any stretching. */
    public final float cellWidth() {
        return lines.shape().width();
    }

    /** Returns the cells' height. */
    public final float cellHeight() {
        return lines.shape().height();
    }

    /** Sets the cells' size, at first 64 by 64. */
    public final void setCellSize(float width, float height) {
        if (!(width >= 1 && height >= 1 && Float.isFinite(width + height))) {
            throw new IllegalArgumentException(
                    "The cells of %s must be finite and at least 1 by 1, not %s by %s".formatted(this, width, height));
        }
        reshape(width, height, columnCount(), stretchesCells());
    }

    /** Returns how many cells a line is to have, or 0 for as many as fit. {@link #columns()} says how many it has. */
    public final int columnCount() {
        return lines.shape().columns();
    }

    /** Sets how many cells a line has, or with 0, as at first, as many as fit. */
    public final void setColumnCount(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("The column count of " + this + " cannot be negative, but is " + count);
        }
        reshape(cellWidth(), cellHeight(), count, stretchesCells());
    }

    /** Returns whether the cells of a line share the view's whole width. */
    public final boolean stretchesCells() {
        return lines.shape().stretches();
    }

    /** Sets whether the cells of a line share the view's whole width, instead of leaving a gap on the right. */
    public final void setStretchCells(boolean stretch) {
        reshape(cellWidth(), cellHeight(), columnCount(), stretch);
    }

    /** Returns how many cells a line has, as of the last update. */
    public final int columns() {
        return lines.columns();
    }

    private void reshape(float width, float height, int columns, boolean stretches) {
        recycler.reshape(new Lines.Shape(width, height, columns, stretches, null, false), spacing());
    }
}
