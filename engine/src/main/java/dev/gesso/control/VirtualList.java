package dev.gesso.control;

import dev.gesso.control.internal.virtual.Lines;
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
    private boolean hasThemedHeight = true;

    /**
     * Makes the behaviour alone, with no items, and rows as high as the theme's controls. Add it as you would a {@link ScrollRect}.
     *
     * @param content an empty node for the rows, whose rect the list takes over
     */
    @SuppressWarnings("this-escape") // The binding does nothing until the theme changes.
    public VirtualList(Node content, RowAdapter adapter) {
        super(content, adapter, shape(Theme.of(content.ui()).controlHeight(), null, false));
        Themed.bindSizes(content, (theme, look) -> followTheme(theme));
    }

    /** Adds a themed list with no items. In a group it takes the room that is left. */
    public static VirtualList create(Node parent, String name, RowAdapter adapter) {
        Objects.requireNonNull(adapter, "adapter");
        return ThemedScrollViews.virtual(parent, name, content -> new VirtualList(content, adapter));
    }

    /** Returns the height that all rows have, or the estimate if they are measured. {@link #rowHeights()} overrides it. */
    public final float rowHeight() {
        return lines.shape().height();
    }

    /** Gives all rows one height. The list then keeps nothing for each item. */
    public final void setRowHeight(float height) {
        changeHeights(lines.requireHeight(height), null, false);
    }

    /** Returns what gives each row its height, or null if the rows are equal or measured. */
    public final @Nullable IntToDoubleFunction rowHeights() {
        return lines.shape().heightOf();
    }

    /** Gives each row a height by its index. It is asked for all items now, and later for those that are inserted or changed. */
    public final void setRowHeights(IntToDoubleFunction heightOfItem) {
        changeHeights(rowHeight(), Objects.requireNonNull(heightOfItem, "heightOfItem"), false);
    }

    /** Returns whether each row has its preferred height. */
    public final boolean hasMeasuredRowHeights() {
        return lines.shape().measured();
    }

    /**
     * Gives each row its preferred height at the list's width, as wrapped text needs. It is measured while it is shown.
     *
     * @param estimate stands in for the rows that have not been, and so affects only the scrollbar
     */
    public final void setMeasuredRowHeights(float estimate) {
        changeHeights(lines.requireHeight(estimate), null, true);
    }

    private void followTheme(Theme theme) {
        if (hasThemedHeight && theme.controlHeight() != rowHeight() && !isDestroyed()) {
            changeHeights(Math.max(Lines.MIN_HEIGHT, theme.controlHeight()), null, false);
            hasThemedHeight = true;
        }
    }

    private void changeHeights(float height, @Nullable IntToDoubleFunction heightOf, boolean measured) {
        recycler.reshape(shape(height, heightOf, measured), spacing());
        hasThemedHeight = false;
    }

    private static Lines.Shape shape(float height, @Nullable IntToDoubleFunction heightOf, boolean measured) {
        return new Lines.Shape(0, height, 1, true, heightOf, measured);
    }
}
