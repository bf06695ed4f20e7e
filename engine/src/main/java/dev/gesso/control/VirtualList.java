package dev.gesso.control;

import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.layout.LayoutSizes;
import dev.gesso.scene.Node;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A column of any number of items, shown by recycled rows that are as wide as the view.
 *
 * <pre>{@code
 * VirtualList chat = VirtualList.create(panel, "Chat", content -> {
 *     Text line = Widgets.label(content, "");
 *     return index -> line.setText(messages.get(index));
 * });
 * chat.setMeasuredRowHeights(20);
 * chat.setStickToEnd(true);
 *
 * messages.add(message);
 * chat.itemsInserted(messages.size() - 1, 1);
 * }</pre>
 */
public class VirtualList extends VirtualView {
    /** Keeps the number of rows in view finite. */
    private static final float MIN_HEIGHT = 1;

    private final LayoutSizes sizes = new LayoutSizes();

    /** Of every row, or of those that have not been measured. */
    private float rowHeight;

    private @Nullable IntToDoubleFunction givenHeight;

    /** Each with its gap; null while all are equal. */
    private @Nullable RowHeights heights;

    private float rowWidth;
    private boolean hasThemedHeight = true;

    /**
     * Makes the behaviour alone, with no items, and rows as high as the theme's controls. Add it as you would a {@link ScrollRect}.
     *
     * @param content an empty node for the rows, whose rect the list takes over
     */
    @SuppressWarnings("this-escape") // The binding does nothing until the theme changes.
    public VirtualList(Node content, RowAdapter adapter) {
        super(content, adapter);
        rowHeight = Theme.of(content.ui()).controlHeight();
        Themed.bindSizes(content, (theme, look) -> followTheme(theme));
    }

    /** Adds a themed list with no items. In a group it takes the room that is left. */
    public static VirtualList create(Node parent, String name, RowAdapter adapter) {
        Objects.requireNonNull(adapter, "adapter");
        return ThemedScrollViews.virtual(parent, name, content -> new VirtualList(content, adapter));
    }

    /** Gives all rows one height. The list then keeps nothing for each item. */
    public final void setRowHeight(float height) {
        changeHeights(requireHeight(height), null, null);
    }

    /** Gives each row a height by its index. It is asked for all items now, and later for those that are inserted or changed. */
    public final void setRowHeights(IntToDoubleFunction heightOfItem) {
        changeHeights(rowHeight, Objects.requireNonNull(heightOfItem, "heightOfItem"), new RowHeights());
    }

    /**
     * Gives each row its preferred height at the list's width, as wrapped text needs. It is measured while it is shown.
     *
     * @param estimate stands in for the rows that have not been, and so affects only the scrollbar
     */
    public final void setMeasuredRowHeights(float estimate) {
        changeHeights(requireHeight(estimate), null, new RowHeights());
    }

    @Override
    final int columns() {
        return 1;
    }

    @Override
    final float itemWidth() {
        return rowWidth;
    }

    @Override
    final double lineStart(int line) {
        return heights == null ? line * pitch() : heights.start(line);
    }

    @Override
    final long lineAt(double offset) {
        return heights == null ? (long) (offset / pitch()) : heights.rowAt(offset);
    }

    @Override
    final void fit(float innerWidth) {
        rowWidth = innerWidth;
    }

    /** Measured rows are tried at the width. If any would change, those out of view may too, and so count as nothing. */
    @Override
    final double endAt(float innerWidth) {
        RowHeights known = heights;
        if (known == null || !hasEstimatedSize()) {
            return lineStart(itemCount());
        }
        for (int i = 0; i < rows.size(); i++) {
            if (!rows.get(i).isDestroyed()) {
                rows.get(i).node().setWidth(innerWidth);
            }
        }
        invalidateRows();
        LayoutRebuilder.forceRebuildLayoutImmediate(ui());
        double tried = 0;
        boolean changes = false;
        for (int i = 0; i < rows.size(); i++) {
            VirtualRow row = rows.get(i);
            double pitch = row.isDestroyed() ? 0 : measurePitch(row);
            tried += pitch;
            changes |= Math.abs(pitch - known.height(row.index)) > 1e-3;
        }
        return changes ? tried : lineStart(itemCount());
    }

    @Override
    final boolean hasEstimatedSize() {
        return heights != null && givenHeight == null;
    }

    @Override
    final void resize(int index, int removed, int inserted) {
        if (heights != null) {
            heights.splice(index, removed, inserted, item -> pitchOf(item, givenHeight, rowHeight));
        }
    }

    @Override
    final void remeasure(int index, int changed) {
        if (givenHeight != null) {
            resize(index, changed, changed);
        }
    }

    @Override
    final void rowChanged() {
        if (hasEstimatedSize()) {
            setEdited();
        }
    }

    @Override
    final void measureRows() {
        RowHeights known = heights;
        if (known == null || !hasEstimatedSize()) {
            return;
        }
        LayoutRebuilder.forceRebuildLayoutImmediate(ui());
        double anchorWas = Double.NaN;
        for (int i = 0; i < rows.size(); i++) {
            VirtualRow row = rows.get(i);
            if (row.needsMeasuring && !row.isDestroyed()) {
                row.needsMeasuring = false;
                double pitch = measurePitch(row);
                if (Math.abs(pitch - known.height(row.index)) > 1e-3) {
                    anchorWas = Double.isNaN(anchorWas) ? beginEdit() : anchorWas;
                    known.set(row.index, pitch);
                }
            }
        }
        if (!Double.isNaN(anchorWas)) {
            endEdit(anchorWas);
        }
    }

    private void followTheme(Theme theme) {
        if (hasThemedHeight && theme.controlHeight() != rowHeight && !isDestroyed()) {
            changeHeights(Math.max(MIN_HEIGHT, theme.controlHeight()), null, null);
            hasThemedHeight = true;
        }
    }

    private void changeHeights(float height, @Nullable IntToDoubleFunction given, @Nullable RowHeights table) {
        double before = beginEdit();
        if (table != null) {
            table.splice(0, 0, itemCount(), item -> pitchOf(item, given, height));
        }
        hasThemedHeight = false;
        rowHeight = height;
        givenHeight = given;
        heights = table;
        endReshape(before);
    }

    /** Whole units keep the rows below on whole pixels. */
    private double measurePitch(VirtualRow row) {
        float preferred = sizes.measure(row.node(), Axis.VERTICAL).preferred();
        return (double) requireHeight(Math.max(MIN_HEIGHT, Math.ceil(preferred))) + spacing();
    }

    private double pitch() {
        return (double) rowHeight + spacing();
    }

    private double pitchOf(int item, @Nullable IntToDoubleFunction given, float otherwise) {
        return (double) (given == null ? otherwise : requireHeight(given.applyAsDouble(item))) + spacing();
    }

    private float requireHeight(double height) {
        if (!(height >= MIN_HEIGHT && height <= Float.MAX_VALUE)) {
            throw new IllegalArgumentException(
                    "A row's height in " + this + " must be finite and at least 1, not " + height);
        }
        return (float) height;
    }
}
