package dev.gesso.scene.internal.sorting;

import dev.gesso.internal.order.Layer;
import dev.gesso.internal.order.Segments;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Orders the canvases that are sorted on their own: overlays last, then by sorting order, then far to near, then by the tree.
 *
 * <p>Distances change in most frames and the rest seldom does, so there are two sorts. The lists ignore distance, and a canvas whose
 * sorting order changes is taken out and finds its new place by binary search. That is all for an overlay. The distances of the others
 * are then sorted starting from the last frame's order, which takes one pass and touches no batch if no canvas has overtaken another.
 */
public final class CanvasOrder<C> {
    private final Segments segments;
    private final Runnable listener;
    private final CanvasList<C> overlays = new CanvasList<>();
    private final CanvasList<C> projected = new CanvasList<>();
    private final List<SortedCanvas<C>> displaced = new ArrayList<>();
    private final List<SortedCanvas<C>> arriving = new ArrayList<>();

    /** The canvases that have a camera, in the order drawn. */
    private final List<SortedCanvas<C>> drawn = new ArrayList<>();

    private final List<C> backToFront = new AbstractList<>() {
        @Override
        public C get(int index) {
            return (index < drawn.size() ? drawn.get(index) : overlays.canvases.get(index - drawn.size())).canvas;
        }

        @Override
        public int size() {
            return drawn.size() + overlays.canvases.size();
        }
    };

    /** For each canvas with a camera, in the order drawn: how near it is in the high half, and its index in the list in the low. */
    private long[] keys = new long[0];

    private long[] scratch = new long[0];
    private boolean modesStale;
    private boolean distancesStale;

    /** Takes where to put the layers in order, and who hears whenever their order or their modes change. */
    public CanvasOrder(Segments segments, Runnable listener) {
        this.segments = segments;
        this.listener = listener;
    }

    /** Follows a change in whether a canvas is sorted on its own. */
    public void sync(SortedCanvas<C> canvas, boolean sortedAlone) {
        if (sortedAlone != (canvas.layer != null)) {
            displace(canvas);
            canvas.layer = sortedAlone ? new Layer() : null;
            displace(canvas);
        }
    }

    /** Follows a change to a canvas's sorting order, mode, root or place in the tree, or its starting to be destroyed. */
    public void displace(SortedCanvas<C> canvas) {
        if (canvas.layer != null && !canvas.displaced) {
            segments.remove(canvas.layer);
            canvas.displaced = true;
            displaced.add(canvas);
        }
    }

    /** Follows a change to what {@link SortedCanvas#configure} says of any canvas with a camera. */
    public void modesChanged() {
        modesStale = true;
    }

    /** Follows the move of a camera, or of a canvas in the world. */
    public void distancesChanged() {
        distancesStale = true;
    }

    public boolean hasWork() {
        return modesStale || distancesStale || !displaced.isEmpty();
    }

    /** Brings the order up to date, and returns the canvases from back to front. */
    public List<C> flush() {
        if (hasWork()) {
            boolean changed = sortProjected();
            if (!displaced.isEmpty()) {
                relist(overlays);
                changed = true;
            }
            while (!displaced.isEmpty()) {
                SortedCanvas<C> canvas = displaced.remove(displaced.size() - 1);
                canvas.displaced = false;
                canvas.list = listFor(canvas);
            }
            if (changed) {
                listener.run();
            }
        }
        return backToFront;
    }

    /** Returns whether anything has changed. */
    private boolean sortProjected() {
        boolean changed = relist(projected) || modesStale;
        if (changed) {
            projected.renumber();
            keepOrderOfDistances();
        }
        for (int i = 0; modesStale && i < projected.canvases.size(); i++) {
            projected.canvases.get(i).configure(layerOf(projected.canvases.get(i)));
        }
        if (changed || distancesStale) {
            changed |= sortByDistance();
        }
        if (changed) {
            drawn.clear();
            for (int i = 0; i < projected.canvases.size(); i++) {
                Layer previous = lastProjected();
                drawn.add(projected.canvases.get((int) keys[i]));
                segments.move(previous, layerOf(drawn.get(i)));
            }
        }
        modesStale = false;
        distancesStale = false;
        return changed;
    }

    /** Takes the displaced canvases out of a list, puts in those that belong there now, and returns whether there were any. */
    private boolean relist(CanvasList<C> list) {
        boolean changed = takeOutDisplaced(list);
        for (int i = 0; i < displaced.size(); i++) {
            SortedCanvas<C> canvas = displaced.get(i);
            if (listFor(canvas) == list) {
                canvas.configure(layerOf(canvas));
                arriving.add(canvas);
                changed = true;
            }
        }
        if (list.isMuchOf(arriving.size())) {
            list.insertAll(arriving);
            for (int i = 0; i < list.canvases.size(); i++) {
                link(list, i);
            }
        } else {
            for (int i = 0; i < arriving.size(); i++) {
                link(list, list.insert(arriving.get(i)));
            }
        }
        arriving.clear();
        return changed;
    }

    private @Nullable CanvasList<C> listFor(SortedCanvas<C> canvas) {
        if (canvas.layer == null || canvas.isDying()) {
            return null;
        }
        return canvas.isOverlay() ? overlays : projected;
    }

    private boolean takeOutDisplaced(CanvasList<C> list) {
        boolean atOnce = list.isMuchOf(displaced.size());
        int before = list.canvases.size();
        if (atOnce) {
            list.removeDisplaced();
        }
        for (int i = 0; i < displaced.size(); i++) {
            SortedCanvas<C> canvas = displaced.get(i);
            if (canvas.list == list && !atOnce) {
                list.remove(canvas);
            }
        }
        return list.canvases.size() != before;
    }

    /** Has an overlay drawn in its place. The others wait for their distances. */
    private void link(CanvasList<C> list, int index) {
        if (list == overlays) {
            Layer previous = index == 0 ? lastProjected() : layerOf(list.canvases.get(index - 1));
            segments.move(previous, layerOf(list.canvases.get(index)));
        }
    }

    private @Nullable Layer lastProjected() {
        return drawn.isEmpty() ? null : layerOf(drawn.get(drawn.size() - 1));
    }

    private static Layer layerOf(SortedCanvas<?> canvas) {
        return Objects.requireNonNull(canvas.layer);
    }

    /**
     * Starts the keys off nearly sorted: the canvases that were not displaced fill the places between the others in the order that
     * they were last drawn in. That order respects the sorting order too, so each stays among its equals.
     */
    private void keepOrderOfDistances() {
        List<SortedCanvas<C>> listed = projected.canvases;
        if (keys.length < listed.size()) {
            keys = new long[2 * listed.size()];
            scratch = new long[keys.length];
        }
        int next = 0;
        for (int i = 0; i < listed.size(); i++) {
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
        List<SortedCanvas<C>> listed = projected.canvases;
        boolean changed = false;
        int start = 0;
        for (int i = 0; i < listed.size(); i++) {
            int index = (int) keys[i];
            SortedCanvas<C> canvas = listed.get(index);
            keys[i] = ((long) orderedBits(-canvas.distance()) << Integer.SIZE) | index;
            if (i + 1 == listed.size() || listed.get(i + 1).sortingOrder() != canvas.sortingOrder()) {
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

    /** Returns an int that compares as the float does. */
    private static int orderedBits(float value) {
        int bits = Float.floatToIntBits(value + 0f);
        return bits < 0 ? bits ^ Integer.MAX_VALUE : bits;
    }
}
