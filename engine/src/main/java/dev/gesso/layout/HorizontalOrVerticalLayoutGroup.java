package dev.gesso.layout;

import static dev.gesso.check.internal.Checks.requireFinite;

import dev.gesso.scene.Node;
import java.util.Arrays;

/**
 * A row or a column.
 *
 * <p>Along it, all children go from their minimum to their preferred size by one shared fraction, and room beyond that is shared
 * by flexible weight, up to each child's maximum. Across it, each gets the padded size, limited to its preferred one unless it is
 * flexible.
 *
 * <p>A change costs time for the children that it moves, so appending to a long list is cheap.
 */
public abstract sealed class HorizontalOrVerticalLayoutGroup extends LayoutGroup
        permits HorizontalLayoutGroup, VerticalLayoutGroup {
    private final Axis direction;

    // Each has a bit for each axis.
    private int controls = Axis.BOTH_BITS;
    private int expands = Axis.BOTH_BITS;
    private int scales;

    private float spacing;
    private boolean reverse;

    private final RunningTotals totalsAlong = new RunningTotals(true);
    private final RunningTotals totalsAcross = new RunningTotals(false);

    // What the children were last arranged with. While it holds, only changed children and those they push move.
    private float arrangedBreadth;
    private float arrangedFraction;
    private float arrangedGrowth;

    /** Where each cell starts, and then where another would. */
    private float[] starts = new float[1];

    HorizontalOrVerticalLayoutGroup(Axis direction) {
        this.direction = direction;
    }

    /** Returns the gap between neighbours, in UI units. */
    public final float spacing() {
        return spacing;
    }

    /** Sets the gap between neighbours in UI units, at first 0. A negative one overlaps them. */
    public final void setSpacing(float gap) {
        spacing = requireFinite(this, "spacing", gap);
        setDirty();
    }

    /** Returns whether the group sizes its children along an axis. */
    public final boolean childControlSize(Axis axis) {
        return (controls & axis.bit()) != 0;
    }

    /** Sets whether the group sizes its children, as it does at first. Otherwise each keeps its size, and is aligned in its cell. */
    public final void setChildControlSize(boolean width, boolean height) {
        controls = Axis.bits(width, height);
        forgetChildren();
    }

    /** Returns whether the children together fill the rect along an axis. */
    public final boolean childForceExpand(Axis axis) {
        return (expands & axis.bit()) != 0;
    }

    /** Sets whether every child is at least as flexible as 1, so that together they fill the rect, as they do at first. */
    public final void setChildForceExpand(boolean width, boolean height) {
        expands = Axis.bits(width, height);
        forgetChildren();
    }

    /** Returns whether a child takes up its size times its scale along an axis. */
    public final boolean childScale(Axis axis) {
        return (scales & axis.bit()) != 0;
    }

    /** Sets whether a child takes up its size times its scale. */
    public final void setChildScale(boolean width, boolean height) {
        scales = Axis.bits(width, height);
        forgetChildren();
    }

    /** Returns whether the last child comes first. */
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
        RunningTotals totals = along ? totalsAlong : totalsAcross;
        totals.update(children, axis, childScale(axis));
        totals.get(childCount(), padding().total(axis) + gaps, result);
    }

    @Override
    protected final void arrange(Axis axis) {
        if (axis == direction) {
            arrangeAlong(axis);
        } else {
            arrangeAcross(axis);
        }
    }

    private void arrangeAcross(Axis axis) {
        float size = axis.sizeOf(node());
        IndexRange changed = children.changed(axis);
        if (size != arrangedBreadth) {
            arrangedBreadth = size;
            changed.addAll();
        }
        for (int i = changed.from; i < Math.min(changed.to, childCount()); i++) {
            LayoutChild child = child(i);
            // A child's index makes no difference across the group.
            if (!changed.isAll() && (child.altered & axis.bit()) == 0) {
                continue;
            }
            LayoutSizes sizes = child.sizes(axis);
            float most = sizes.flexible > 0 ? Math.min(size, Math.max(sizes.cap, sizes.min)) : sizes.preferred;
            float cell = LayoutSizes.clamp(innerSize(axis), sizes.min, most);
            float scale = scaleOf(child, axis);
            place(child, axis, alignedStart(axis, cell * scale), cell, scale);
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
        placeCells(axis, padding().before(axis) + unused * axis.shareBefore(childAlignment()), fraction, perWeight);
    }

    private void placeCells(Axis axis, float firstStart, float fraction, float perWeight) {
        IndexRange changed = children.changed(axis);
        if (reverse || firstStart != starts[0] || fraction != arrangedFraction || perWeight != arrangedGrowth) {
            starts[0] = firstStart;
            arrangedFraction = fraction;
            arrangedGrowth = perWeight;
            changed.addAll();
        }
        int count = childCount();
        if (starts.length <= count) {
            starts = Arrays.copyOf(starts, 2 * count);
        }
        float start = starts[Math.min(changed.from, count)];
        for (int i = changed.from; i < count; i++) {
            LayoutChild child = child(reverse ? count - 1 - i : i);
            LayoutSizes sizes = child.sizes(axis);
            float cell = sizes.min + (sizes.preferred - sizes.min) * fraction + growthOf(sizes, perWeight);
            float scale = scaleOf(child, axis);
            place(child, axis, start, cell, scale);
            start += cell * scale + spacing;
            if (i + 1 >= changed.to && start == starts[i + 1]) {
                break;
            }
            starts[i + 1] = start;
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

    private void place(LayoutChild child, Axis axis, float start, float cell, float scale) {
        if (childControlSize(axis)) {
            child.place(axis, start, cell, scale);
        } else {
            float size = axis.sizeOf(child.node());
            child.place(axis, start + (cell - size) * axis.shareBefore(childAlignment()), size, scale);
        }
    }

    private float scaleOf(LayoutChild child, Axis axis) {
        return childScale(axis) ? child.scale(axis) : 1;
    }
}
