package dev.gesso.layout;

/**
 * Puts its node's children in rows at their preferred sizes, and starts a new row where the next would not fit, as words wrap. A
 * child that is wider than a whole row shrinks, down to its minimum. The alignment applies to each row, to the rows as a whole, and
 * to a child within its row's height.
 */
public final class FlowLayoutGroup extends WrappingLayoutGroup {
    /** A child that is this much too wide for a row still fits, so that a group at its preferred width never wraps. */
    private static final float SLACK = 0.01f;

    /** Makes a flow from the upper left, with no padding or spacing. */
    public FlowLayoutGroup() {}

    @Override
    protected void measure(Axis axis, LayoutSizes result) {
        float min = 0;
        float preferred = 0;
        for (int i = 0; axis == Axis.HORIZONTAL && i < childCount(); i++) {
            min = Math.max(min, child(i).sizes(axis).min);
            preferred += child(i).sizes(axis).preferred + (i > 0 ? spacing(Axis.HORIZONTAL) : 0);
        }
        for (int first = 0, end; axis == Axis.VERTICAL && first < childCount(); first = end) {
            end = rowEnd(first);
            preferred += rowHeight(first, end) + (first > 0 ? spacing(Axis.VERTICAL) : 0);
            min = preferred;
        }
        result.set(min + padding().total(axis), preferred + padding().total(axis), NO_OPINION, LayoutSizes.UNBOUNDED);
    }

    @Override
    protected void arrange(Axis axis) {
        float top = alignedStart(
                Axis.VERTICAL, sizes(Axis.VERTICAL).preferred - padding().total(Axis.VERTICAL));
        for (int first = 0, end; first < childCount(); first = end) {
            end = rowEnd(first);
            if (axis == Axis.HORIZONTAL) {
                arrangeWidths(first, end);
            } else {
                top += arrangeHeights(first, end, top) + spacing(Axis.VERTICAL);
            }
        }
        if (axis == Axis.HORIZONTAL) {
            requestLayout(Axis.VERTICAL);
        }
    }

    private void arrangeWidths(int first, int end) {
        float rowWidth = -spacing(Axis.HORIZONTAL);
        for (int i = first; i < end; i++) {
            rowWidth += widthOf(i) + spacing(Axis.HORIZONTAL);
        }
        float left = alignedStart(Axis.HORIZONTAL, rowWidth);
        for (int i = first; i < end; i++) {
            float width = widthOf(i);
            child(i).place(Axis.HORIZONTAL, left, width);
            left += width + spacing(Axis.HORIZONTAL);
        }
    }

    /** Returns the row's height. */
    private float arrangeHeights(int first, int end, float top) {
        float rowHeight = rowHeight(first, end);
        for (int i = first; i < end; i++) {
            float height = child(i).sizes(Axis.VERTICAL).preferred;
            float above = (rowHeight - height) * Axis.VERTICAL.shareBefore(childAlignment());
            child(i).place(Axis.VERTICAL, top + above, height);
        }
        return rowHeight;
    }

    private int rowEnd(int first) {
        float width = widthOf(first);
        int end = first + 1;
        while (end < childCount()
                && (width += spacing(Axis.HORIZONTAL) + widthOf(end)) <= innerSize(Axis.HORIZONTAL) + SLACK) {
            end++;
        }
        return end;
    }

    private float rowHeight(int first, int end) {
        float height = 0;
        for (int i = first; i < end; i++) {
            height = Math.max(height, child(i).sizes(Axis.VERTICAL).preferred);
        }
        return height;
    }

    private float widthOf(int index) {
        LayoutSizes sizes = child(index).sizes(Axis.HORIZONTAL);
        return LayoutSizes.clamp(innerSize(Axis.HORIZONTAL), sizes.min, sizes.preferred);
    }
}
