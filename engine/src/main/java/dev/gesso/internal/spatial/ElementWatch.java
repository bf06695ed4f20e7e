package dev.gesso.internal.spatial;

import dev.gesso.internal.table.DirtyBits;
import dev.gesso.internal.table.Elements;

/** Learns from the tables' own dirty bits which elements have changed, so that no setter has to tell it. */
public final class ElementWatch {
    private final Elements elements;

    /**
     * @param moved is told, at each {@link #report}, of the elements whose position has changed
     * @param reshaped likewise of those whose rotation, scale or space may have
     */
    public ElementWatch(Elements elements, DirtyBits moved, DirtyBits reshaped) {
        this.elements = elements;
        elements.positions.dirty.watch(moved);
        elements.records.dirty.watch(reshaped);
    }

    public void report() {
        elements.positions.dirty.report();
        elements.records.dirty.report();
    }
}
