package dev.gesso.control.internal.virtual;

import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.layout.LayoutSizes;

/** Replaces the estimated heights of a list's items by the heights that their rows ask for. */
final class RowMeasurer {
    private static final double TOLERANCE = 1e-3;

    private final Recycler recycler;
    private final Lines lines;
    private final RowPool rows;
    private final LayoutSizes sizes = new LayoutSizes();

    RowMeasurer(Recycler recycler) {
        this.recycler = recycler;
        lines = recycler.lines;
        rows = recycler.rows;
    }

    /** Reads the heights of the rows that have been bound or have changed, as one edit. */
    void measureRows() {
        RowHeights known = lines.measuredPitches();
        if (known == null) {
            return;
        }
        LayoutRebuilder.forceRebuildLayoutImmediate(recycler.owner.ui());
        double anchorWas = Double.NaN;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (row.needsMeasuring && !row.isDestroyed()) {
                row.needsMeasuring = false;
                double pitch = measurePitch(row);
                if (Math.abs(pitch - known.height(row.index)) > TOLERANCE) {
                    anchorWas = Double.isNaN(anchorWas) ? recycler.beginEdit() : anchorWas;
                    known.set(row.index, pitch);
                }
            }
        }
        if (!Double.isNaN(anchorWas)) {
            recycler.endEdit(anchorWas);
        }
    }

    /**
     * Does as {@link Lines#endAt}, but tries measured rows at the width. If any changes its height, the items with no row may too,
     * so they are left out, and the result is only a lower bound.
     */
    double endAt(float width) {
        RowHeights known = lines.measuredPitches();
        if (known == null) {
            return lines.endAt(width);
        }
        for (int i = 0; i < rows.size(); i++) {
            if (!rows.get(i).isDestroyed()) {
                rows.get(i).node().setWidth(width);
            }
        }
        recycler.window.invalidate();
        LayoutRebuilder.forceRebuildLayoutImmediate(recycler.owner.ui());
        double tried = 0;
        boolean changes = false;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            double pitch = row.isDestroyed() ? 0 : measurePitch(row);
            tried += pitch;
            changes |= Math.abs(pitch - known.height(row.index)) > TOLERANCE;
        }
        return changes ? tried : lines.endAt(width);
    }

    /** Rounds up to whole units, which keeps the rows below on whole pixels. */
    private double measurePitch(Row row) {
        float preferred = sizes.measure(row.node(), Axis.VERTICAL).preferred();
        return (double) lines.requireHeight(Math.max(Lines.MIN_HEIGHT, Math.ceil(preferred))) + lines.spacing();
    }
}
