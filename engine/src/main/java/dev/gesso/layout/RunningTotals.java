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

    /** Makes room for so many children. */
    void reserve(int count) {
        int length = (count + 1) * FIELDS;
        if (totals.length < length) {
            totals = Arrays.copyOf(totals, Math.max(length, 2 * totals.length));
        }
    }

    /** Adds a child to the total of those before it, and returns whether that gave another result than last time. */
    boolean update(int index, LayoutSizes sizes, float scale) {
        int before = index * FIELDS;
        int after = before + FIELDS;

        float min = join(totals[before + MIN], sizes.min * scale);
        float preferred = join(totals[before + PREFERRED], sizes.preferred * scale);
        float flexible = join(totals[before + FLEXIBLE], sizes.flexible * scale);
        // A maximum that was set on one child does not hold back those beside it.
        boolean limits = sizes.max != LayoutSizes.UNBOUNDED && (endToEnd || sizes.cap == LayoutSizes.UNBOUNDED);
        float ownMax = limits ? sizes.max * scale : LayoutSizes.UNBOUNDED;
        float max = endToEnd ? totals[before + MAX] + ownMax : Math.min(totals[before + MAX], ownMax);
        boolean differs = min != totals[after + MIN]
                || preferred != totals[after + PREFERRED]
                || flexible != totals[after + FLEXIBLE]
                || max != totals[after + MAX];
        totals[after + MIN] = min;
        totals[after + PREFERRED] = preferred;
        totals[after + FLEXIBLE] = flexible;
        totals[after + MAX] = max;
        return differs;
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
