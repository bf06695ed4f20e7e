package dev.gesso.scene.internal.sorting;

import dev.gesso.internal.order.Layer;
import dev.gesso.internal.util.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Orders the canvases that are sorted on their own: overlays last, then by sorting order, then far to near, then by the tree.
 *
 * <p>Distances change in most frames and the rest seldom does, so there are two sorts. The list ignores distance, and a canvas whose
 * sorting order changes is taken out and finds its new place by binary search. Distances are then sorted starting from the last frame's
 * order, which takes one pass and touches no batch if no canvas has overtaken another.
 */
public final class CanvasOrder<C> {
    /** About what a binary search takes, against one comparison for each canvas in a sort of a list that is nearly in order. */
    private static final int COMPARISONS_PER_SEARCH = 16;

    private final Comparator<SortedCanvas<C>> ignoringDistance = Comparator.<SortedCanvas<C>, Boolean>comparing(
                    SortedCanvas::isOverlay)
            .thenComparingInt(SortedCanvas::sortingOrder)
            .thenComparing((first, second) -> first.compareInTree(second.canvas));

    private final Consumer<List<Layer>> listener;
    private final List<SortedCanvas<C>> listed = new ArrayList<>();
    private final List<SortedCanvas<C>> arriving = new ArrayList<>();

    // The outcome, in the three forms that are needed.
    private final List<SortedCanvas<C>> drawn = new ArrayList<>();
    private final List<C> backToFront = new ArrayList<>();
    private final List<Layer> layers = new ArrayList<>();

    /** For each canvas with a camera, in the order drawn: how near it is in the high half, and its index in the list in the low. */
    private long[] keys = new long[0];

    private long[] scratch = new long[0];

    /** How many canvases have a camera. They come first in the list. */
    private int projectedCount;

    private boolean listStale;
    private boolean distancesStale;

    /** Takes who is given the layers, back to front, whenever their order or their modes change. */
    public CanvasOrder(Consumer<List<Layer>> listener) {
        this.listener = listener;
    }

    /** Follows a change in whether a canvas is sorted on its own. */
    public void sync(SortedCanvas<C> canvas, boolean sortedAlone) {
        if (sortedAlone == (canvas.layer != null)) {
            return;
        }
        canvas.layer = sortedAlone ? new Layer() : null;
        if (sortedAlone && !canvas.listed) {
            canvas.listed = true;
            listed.add(canvas);
        }
        canvas.displaced = true;
        listStale = true;
    }

    /** Follows a change to a canvas's sorting order, mode, root or place in the tree. */
    public void displace(SortedCanvas<C> canvas) {
        if (canvas.layer != null) {
            canvas.displaced = true;
            listStale = true;
        }
    }

    /** Follows a change to what {@link SortedCanvas#configure} says of any canvas. */
    public void modesChanged() {
        listStale = true;
    }

    /** Follows the move of a camera, or of a canvas in the world. */
    public void distancesChanged() {
        distancesStale = true;
    }

    public boolean hasWork() {
        return listStale || distancesStale;
    }

    /** Brings the order up to date, and returns the canvases from back to front. */
    public List<C> flush() {
        if (listStale) {
            relist();
        }
        if (hasWork() && (sortByDistance() || listStale)) {
            publish();
        }
        listStale = false;
        distancesStale = false;
        return backToFront;
    }

    private void relist() {
        takeOutDisplaced();
        if (arriving.size() * COMPARISONS_PER_SEARCH > listed.size()) {
            listed.addAll(arriving);
            listed.sort(ignoringDistance);
        } else {
            for (int i = 0; i < arriving.size(); i++) {
                listed.add(~Collections.binarySearch(listed, arriving.get(i), ignoringDistance), arriving.get(i));
            }
        }
        projectedCount = 0;
        for (int i = 0; i < listed.size(); i++) {
            SortedCanvas<C> canvas = listed.get(i);
            canvas.listIndex = i;
            canvas.configure(Objects.requireNonNull(canvas.layer));
            projectedCount += canvas.isOverlay() ? 0 : 1;
        }
        keepOrderOfDistances();
        while (!arriving.isEmpty()) {
            arriving.remove(arriving.size() - 1).displaced = false;
        }
    }

    /** Moves the displaced canvases from the list to {@link #arriving}, or drops them if they are no longer sorted on their own. */
    private void takeOutDisplaced() {
        int kept = 0;
        for (int i = 0; i < listed.size(); i++) {
            SortedCanvas<C> canvas = listed.get(i);
            canvas.listed = canvas.layer != null && !canvas.isDying();
            canvas.displaced |= !canvas.listed || canvas.root().displaced;
            if (!canvas.displaced) {
                listed.set(kept++, canvas);
            } else if (canvas.listed) {
                arriving.add(canvas);
            }
        }
        Lists.truncate(listed, kept);
    }

    /**
     * Starts the keys off nearly sorted: the canvases that were not displaced fill the places between the others in the order that
     * they were last drawn in. That order respects the sorting order too, so each stays among its equals.
     */
    private void keepOrderOfDistances() {
        if (keys.length < projectedCount) {
            keys = new long[2 * projectedCount];
            scratch = new long[keys.length];
        }
        int next = 0;
        for (int i = 0; i < projectedCount; i++) {
            SortedCanvas<C> canvas = listed.get(i);
            if (!canvas.displaced) {
                do {
                    canvas = drawn.get(next++);
                } while (canvas.displaced);
            }
            keys[i] = canvas.listIndex;
        }
    }

    /** Sorts each run of equal sorting orders from far to near, and returns whether anything moved. */
    private boolean sortByDistance() {
        boolean changed = false;
        int start = 0;
        for (int i = 0; i < projectedCount; i++) {
            int index = (int) keys[i];
            SortedCanvas<C> canvas = listed.get(index);
            keys[i] = ((long) orderedBits(-canvas.distance()) << Integer.SIZE) | index;
            if (i + 1 == projectedCount || listed.get(i + 1).sortingOrder() != canvas.sortingOrder()) {
                changed |= mergeSort(start, i + 1);
                start = i + 1;
            }
        }
        return changed;
    }

    /** Unlike the library's sort, this never allocates, and it tells whether anything moved. */
    private boolean mergeSort(int from, int to) {
        if (to - from < 2) {
            return false;
        }
        int middle = (from + to) >>> 1;
        boolean changed = mergeSort(from, middle);
        changed |= mergeSort(middle, to);
        if (keys[middle - 1] < keys[middle]) {
            return changed;
        }
        System.arraycopy(keys, from, scratch, from, middle - from);
        for (int left = from, right = middle, next = from; left < middle; next++) {
            keys[next] = right < to && keys[right] < scratch[left] ? keys[right++] : scratch[left++];
        }
        return true;
    }

    private void publish() {
        drawn.clear();
        backToFront.clear();
        layers.clear();
        for (int i = 0; i < listed.size(); i++) {
            SortedCanvas<C> canvas = listed.get(i < projectedCount ? (int) keys[i] : i);
            drawn.add(canvas);
            backToFront.add(canvas.canvas);
            layers.add(Objects.requireNonNull(canvas.layer));
        }
        listener.accept(layers);
    }

    /** Returns an int that compares as the float does. */
    private static int orderedBits(float value) {
        int bits = Float.floatToIntBits(value + 0f);
        return bits < 0 ? bits ^ Integer.MAX_VALUE : bits;
    }
}
