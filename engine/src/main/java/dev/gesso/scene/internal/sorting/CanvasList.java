package dev.gesso.scene.internal.sorting;

import dev.gesso.internal.util.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Canvases by sorting order and then by the tree. A few come and go without a look at the rest. */
final class CanvasList<C> {
    /** About what a binary search takes, against one comparison for each canvas in a sort of a list that is nearly in order. */
    private static final int COMPARISONS_PER_SEARCH = 16;

    /** How far a canvas may be from its {@link SortedCanvas#listIndex} before all are numbered again. */
    private static final int MAX_DRIFT = 128;

    private final Comparator<SortedCanvas<C>> order = Comparator.<SortedCanvas<C>>comparingInt(
                    SortedCanvas::sortingOrder)
            .thenComparing((first, second) -> first.compareInTree(second.canvas));

    final List<SortedCanvas<C>> canvases = new ArrayList<>();

    /** Returns whether it is cheaper to go through the whole list than to search for so many. */
    boolean isMuchOf(int count) {
        return count * COMPARISONS_PER_SEARCH > canvases.size();
    }

    /** Adds a canvas, and returns its index. */
    int insert(SortedCanvas<C> canvas) {
        canvas.listIndex = ~Collections.binarySearch(canvases, canvas, order);
        canvases.add(canvas.listIndex, canvas);
        return canvas.listIndex;
    }

    void insertAll(List<SortedCanvas<C>> arriving) {
        canvases.addAll(arriving);
        canvases.sort(order);
        renumber();
    }

    /** What it is sorted by may have changed, so it is sought near where it last was. */
    void remove(SortedCanvas<C> canvas) {
        for (int drift = 0; drift <= MAX_DRIFT; drift++) {
            if (removeAt(canvas.listIndex - drift, canvas) || removeAt(canvas.listIndex + drift, canvas)) {
                return;
            }
        }
        renumber();
        canvases.remove(canvas.listIndex);
    }

    void removeDisplaced() {
        int kept = 0;
        for (int i = 0; i < canvases.size(); i++) {
            if (!canvases.get(i).displaced) {
                canvases.set(kept++, canvases.get(i));
            }
        }
        Lists.truncate(canvases, kept);
    }

    void renumber() {
        for (int i = 0; i < canvases.size(); i++) {
            canvases.get(i).listIndex = i;
        }
    }

    private boolean removeAt(int index, SortedCanvas<C> canvas) {
        boolean found = index >= 0 && index < canvases.size() && canvases.get(index) == canvas;
        if (found) {
            canvases.remove(index);
        }
        return found;
    }
}
