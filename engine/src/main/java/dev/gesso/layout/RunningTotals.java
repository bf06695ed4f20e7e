package dev.gesso.layout;

import java.util.Arrays;

/** What the first so many children of a row or column ask for together along one axis, so that a sum can resume at a change. */
final class RunningTotals {
    private static final int MIN = 0;
    private static final int PREFERRED = 1;
    private static final int FLEXIBLE = 2;
    private static final int MAX = 3;
    private static final int FIELDS = 4;

    private final boolean endToEnd;
    private float[] totals;

    /** @param endToEnd whether the children follow each other along the axis, or else lie side by side */
    RunningTotals(boolean endToEnd) {
        this.endToEnd = endToEnd;
        totals = new float[] {0, 0, 0, endToEnd ? 0 : LayoutSizes.UNBOUNDED};
    }

    /**
     * Adds up a group's children again from the first that has changed, until past the last one the totals are as they were.
     *
     * @param scaled whether a child counts as its size times its scale
     */
    void update(LayoutChildren children, Axis axis, boolean scaled) {
        int count = children.size();
        if (totals.length < (count + 1) * FIELDS) {
            totals = Arrays.copyOf(totals, Math.max((count + 1) * FIELDS, 2 * totals.length));
        }
        float[] sums = totals;
        IndexRange changed = children.changed(axis);
        int first = Math.min(changed.from, count);
        float min = sums[first * FIELDS + MIN];
        float preferred = sums[first * FIELDS + PREFERRED];
        float flexible = sums[first * FIELDS + FLEXIBLE];
        float max = sums[first * FIELDS + MAX];
        for (int i = first; i < count; i++) {
            LayoutChild child = children.get(i);
            LayoutSizes sizes = child.sizes(axis);
            float scale = scaled ? child.scale(axis) : 1;
            min = join(min, sizes.min * scale);
            preferred = join(preferred, sizes.preferred * scale);
            flexible = join(flexible, sizes.flexible * scale);
            // A maximum that was set on one child does not hold back those beside it.
            boolean limits = sizes.max != LayoutSizes.UNBOUNDED && (endToEnd || sizes.cap == LayoutSizes.UNBOUNDED);
            float ownMax = limits ? sizes.max * scale : LayoutSizes.UNBOUNDED;
            max = endToEnd ? max + ownMax : Math.min(max, ownMax);
            int at = (i + 1) * FIELDS;
            if (i >= changed.to
                    && min == sums[at + MIN]
                    && preferred == sums[at + PREFERRED]
                    && flexible == sums[at + FLEXIBLE]
                    && max == sums[at + MAX]) {
                return;
            }
            sums[at + MIN] = min;
            sums[at + PREFERRED] = preferred;
            sums[at + FLEXIBLE] = flexible;
            sums[at + MAX] = max;
        }
    }

    /** Gives the total of so many children, with a length added to it. Its maximum leaves room for every minimum. */
    void get(int count, float extra, LayoutSizes result) {
        int at = count * FIELDS;
        result.set(
                totals[at + MIN] + extra,
                totals[at + PREFERRED] + extra,
                totals[at + FLEXIBLE],
                Math.max(totals[at + MIN], totals[at + MAX]) + extra);
    }

    private float join(float total, float size) {
        return endToEnd ? total + size : Math.max(total, size);
    }
}
