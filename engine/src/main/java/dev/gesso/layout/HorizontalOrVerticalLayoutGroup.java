package dev.gesso.layout;

import dev.gesso.scene.Node;

/**
 * A row or a column.
 *
 * <p>Along it, all children go from their minimum to their preferred size by one shared fraction, and room beyond that is shared
 * by flexible weight, up to each child's maximum. Across it, each gets the padded size, limited to its preferred one unless it is
 * flexible.
 */
public abstract sealed class HorizontalOrVerticalLayoutGroup extends LayoutGroup
        permits HorizontalLayoutGroup, VerticalLayoutGroup {
    private final Axis direction;
    private final boolean[] controls = {true, true};
    private final boolean[] expands = {true, true};
    private final boolean[] scales = {false, false};
    private float spacing;
    private boolean reverse;

    HorizontalOrVerticalLayoutGroup(Axis direction) {
        this.direction = direction;
    }

    public final float spacing() {
        return spacing;
    }

    public final void setSpacing(float gap) {
        spacing = requireFinite("spacing", gap);
        setDirty();
    }

    public final boolean childControlSize(Axis axis) {
        return controls[axis.index()];
    }

    /** Sets whether the group sizes its children, as it does at first. Otherwise each keeps its size, and is aligned in its cell. */
    public final void setChildControlSize(boolean width, boolean height) {
        set(controls, width, height);
    }

    public final boolean childForceExpand(Axis axis) {
        return expands[axis.index()];
    }

    /** Sets whether every child is at least as flexible as 1, so that together they fill the rect, as they do at first. */
    public final void setChildForceExpand(boolean width, boolean height) {
        set(expands, width, height);
    }

    public final boolean childScale(Axis axis) {
        return scales[axis.index()];
    }

    /** Sets whether a child takes up its size times its scale. After scaling one, call its {@link Node#markLayoutDirty()}. */
    public final void setChildScale(boolean width, boolean height) {
        set(scales, width, height);
    }

    public final boolean reverseArrangement() {
        return reverse;
    }

    /** Sets whether the last child comes first. */
    public final void setReverseArrangement(boolean reversed) {
        reverse = reversed;
        setDirty();
    }

    @Override
    protected final void measureChild(Node child, Axis axis, LayoutSizes result) {
        if (childControlSize(axis)) {
            result.measure(child, axis);
        } else {
            float size = axis.sizeOf(child);
            result.set(size, size, 0, size);
        }
        if (childForceExpand(axis)) {
            result.flexible = Math.max(result.flexible, 1);
        }
    }

    @Override
    protected final void measure(Axis axis, LayoutSizes result) {
        boolean along = axis == direction;
        float gaps = along && childCount() > 0 ? spacing * (childCount() - 1) : 0;
        float min = 0;
        float preferred = 0;
        float flexible = 0;
        float max = along ? 0 : LayoutSizes.UNBOUNDED;
        for (int i = 0; i < childCount(); i++) {
            LayoutSizes sizes = child(i).sizes(axis);
            float scale = scaleOf(child(i), axis);
            float scaledMax = sizes.max == LayoutSizes.UNBOUNDED ? sizes.max : sizes.max * scale;
            min = along ? min + sizes.min * scale : Math.max(min, sizes.min * scale);
            preferred = along ? preferred + sizes.preferred * scale : Math.max(preferred, sizes.preferred * scale);
            flexible = along ? flexible + sizes.flexible * scale : Math.max(flexible, sizes.flexible * scale);
            max = along ? max + scaledMax : Math.min(max, scaledMax);
        }
        float extra = padding().total(axis) + gaps;
        result.set(min + extra, preferred + extra, flexible, max + extra);
    }

    @Override
    protected final void arrange(Axis axis) {
        if (axis == direction) {
            arrangeAlong(axis);
            return;
        }
        float size = axis.sizeOf(node());
        for (int i = 0; i < childCount() && areChildrenCurrent(); i++) {
            LayoutChild child = child(i);
            LayoutSizes sizes = child.sizes(axis);
            float most = sizes.flexible > 0 ? Math.min(size, Math.max(sizes.cap, sizes.min)) : sizes.preferred;
            float cell = LayoutSizes.clamp(innerSize(axis), sizes.min, most);
            place(child, axis, alignedStart(axis, cell * scaleOf(child, axis)), cell);
        }
    }

    private void arrangeAlong(Axis axis) {
        LayoutSizes total = sizes(axis);
        float size = axis.sizeOf(node());
        float surplus = Math.max(0, size - total.preferred);
        float perWeight = total.flexible > 0 && surplus > 0 ? growthPerWeight(axis, surplus) : 0;
        float unused =
                perWeight == 0 ? surplus : perWeight == LayoutSizes.UNBOUNDED ? surplus - growth(axis, perWeight) : 0;
        float fraction = total.min == total.preferred
                ? 0
                : LayoutSizes.clamp((size - total.min) / (total.preferred - total.min), 0, 1);
        float start = padding().before(axis) + unused * axis.shareBefore(childAlignment());
        for (int i = 0; i < childCount() && areChildrenCurrent(); i++) {
            LayoutChild child = child(reverse ? childCount() - 1 - i : i);
            LayoutSizes sizes = child.sizes(axis);
            float cell = sizes.min + (sizes.preferred - sizes.min) * fraction + growthOf(sizes, perWeight);
            place(child, axis, start, cell);
            start += cell * scaleOf(child, axis) + spacing;
        }
    }

    /** Returns how much a weight of 1 grows, once those at their maximum have left the rest to the others; unbounded if all have. */
    private float growthPerWeight(Axis axis, float surplus) {
        float perWeight = 0;
        for (int capped = -1; ; ) {
            float weights = 0;
            float room = surplus;
            int nowCapped = 0;
            for (int i = 0; i < childCount(); i++) {
                LayoutSizes sizes = child(i).sizes(axis);
                if (sizes.flexible > 0 && sizes.preferred + sizes.flexible * perWeight >= sizes.cap) {
                    room -= growthOf(sizes, perWeight) * scaleOf(child(i), axis);
                    nowCapped++;
                } else {
                    weights += sizes.flexible * scaleOf(child(i), axis);
                }
            }
            if (nowCapped <= capped) {
                return perWeight;
            }
            if (weights <= 0) {
                return LayoutSizes.UNBOUNDED;
            }
            capped = nowCapped;
            perWeight = room / weights;
        }
    }

    private float growth(Axis axis, float perWeight) {
        float sum = 0;
        for (int i = 0; i < childCount(); i++) {
            sum += growthOf(child(i).sizes(axis), perWeight) * scaleOf(child(i), axis);
        }
        return sum;
    }

    private static float growthOf(LayoutSizes sizes, float perWeight) {
        if (perWeight == 0 || sizes.flexible == 0) {
            return 0;
        }
        float growth = Math.min(sizes.flexible * perWeight, Math.max(0, sizes.cap - sizes.preferred));
        // Only a child that is scaled to nothing can be left without a limit.
        return growth == LayoutSizes.UNBOUNDED ? 0 : growth;
    }

    private void place(LayoutChild child, Axis axis, float start, float cell) {
        float size = childControlSize(axis) ? cell : axis.sizeOf(child.node());
        child.place(axis, start + (cell - size) * axis.shareBefore(childAlignment()), size, scaleOf(child, axis));
    }

    private float scaleOf(LayoutChild child, Axis axis) {
        return childScale(axis) ? child.scale(axis) : 1;
    }

    private void set(boolean[] setting, boolean width, boolean height) {
        setting[0] = width;
        setting[1] = height;
        forgetChildren();
    }
}
