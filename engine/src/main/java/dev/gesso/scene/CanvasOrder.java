package dev.gesso.scene;

import dev.gesso.frame.DepthTest;
import dev.gesso.internal.DrawData;
import dev.gesso.internal.order.Layer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Orders the canvases that are sorted on their own: overlays last, then by sorting order, then far to near, then by the tree.
 *
 * <p>All but distance seldom changes, and is sorted apart: a canvas that is <em>displaced</em> by such a change finds its new
 * place among the others. Distances are sorted from their last order, which takes one pass if none has overtaken another, and then
 * touches no batch.
 */
final class CanvasOrder {
    private static final Comparator<Canvas> BUT_FOR_DISTANCE = Comparator.comparing(CanvasOrder::isOverlay)
            .thenComparingInt(Canvas::sortingOrder)
            .thenComparing(Canvas::node, Placement::compareTreeOrder);

    /** About what a binary search takes, against one comparison for each canvas in a sort of a list that is nearly in order. */
    private static final int COMPARISONS_PER_SEARCH = 16;

    final Views views;

    private final DrawData drawData;
    private final List<Canvas> listed = new ArrayList<>();
    private final List<Canvas> arriving = new ArrayList<>();
    private final List<Canvas> backToFront = new ArrayList<>();
    private final List<Canvas> onPlanes = new ArrayList<>();
    private final List<Layer> layers = new ArrayList<>();

    /** For each canvas that has a camera, in the order drawn: its nearness, above its index in {@link #listed}. */
    private long[] keys = new long[0];

    private long[] scratch = new long[0];
    private int projectedCount;
    private boolean listStale;
    private boolean distancesStale;

    CanvasOrder(DrawData drawData) {
        this.drawData = drawData;
        views = new Views(drawData.views);
    }

    /** Follows a change in whether a canvas is sorted on its own. */
    void sync(Canvas canvas, boolean sortedAlone) {
        if (sortedAlone == (canvas.layer != null)) {
            return;
        }
        canvas.layer = sortedAlone ? new Layer() : null;
        if (sortedAlone && !canvas.listedAsLayer) {
            canvas.listedAsLayer = true;
            listed.add(canvas);
        }
        displace(canvas);
    }

    /** Follows a change to the sorting order, mode, root or place in the tree of a canvas that is sorted on its own. */
    void displace(Canvas canvas) {
        canvas.displaced = true;
        listStale = true;
    }

    /** Follows the move of a canvas in the world. */
    void moved() {
        distancesStale = true;
    }

    boolean hasWork() {
        return listStale || distancesStale || views.hasWork();
    }

    /** Brings the views and the order up to date, and returns the canvases from back to front. */
    List<Canvas> flush() {
        Views.Change change = views.flush();
        boolean relisted = listStale || change == Views.Change.DEPTH_TEST;
        if (relisted) {
            relist();
        }
        boolean resort = relisted || distancesStale || change != Views.Change.NONE;
        listStale = false;
        distancesStale = false;
        if (resort && (sortByDistance() || relisted)) {
            publish();
        }
        // The problem handler is user code, so it runs last.
        for (int i = 0; resort && i < onPlanes.size(); i++) {
            Canvas canvas = onPlanes.get(i);
            if (canvas.view != null) {
                canvas.view.warnIfOutOfRange(canvas);
            }
        }
        return backToFront;
    }

    private void relist() {
        takeOutDisplaced();
        if (arriving.size() * COMPARISONS_PER_SEARCH > listed.size()) {
            listed.addAll(arriving);
            listed.sort(BUT_FOR_DISTANCE);
        } else {
            for (int i = 0; i < arriving.size(); i++) {
                listed.add(~Collections.binarySearch(listed, arriving.get(i), BUT_FOR_DISTANCE), arriving.get(i));
            }
        }
        projectedCount = 0;
        onPlanes.clear();
        for (int i = 0; i < listed.size(); i++) {
            enlist(listed.get(i), i);
        }
        keepOrderOfDistances();
        while (!arriving.isEmpty()) {
            arriving.remove(arriving.size() - 1).displaced = false;
        }
    }

    /** Leaves the canvases that are still in order. Those that have gone stay marked as displaced. */
    private void takeOutDisplaced() {
        int kept = 0;
        for (int i = 0; i < listed.size(); i++) {
            Canvas canvas = listed.get(i);
            // A callback may ask halfway through a destruction, when a node has no place in the tree to compare.
            canvas.listedAsLayer = canvas.layer != null && (canvas.node().flags & Node.DYING) == 0;
            canvas.displaced |= !canvas.listedAsLayer || canvas.rootCanvas().displaced;
            if (!canvas.displaced) {
                listed.set(kept++, canvas);
            } else if (canvas.listedAsLayer) {
                arriving.add(canvas);
            }
        }
        Events.truncate(listed, kept);
    }

    private void enlist(Canvas canvas, int index) {
        canvas.listIndex = index;
        DepthTest test = DepthTest.NONE;
        if (canvas.renderMode() instanceof RenderMode.Projected mode) {
            projectedCount++;
            test = mode.depthTest() ? mode.camera().depthTest() : test;
        }
        if (canvas.renderMode() instanceof RenderMode.ScreenSpace) {
            onPlanes.add(canvas);
        }
        Objects.requireNonNull(canvas.layer).setMode(!isOverlay(canvas), canvas.isPixelPerfect(), test);
    }

    /** Those that have stayed share their places among them as they were last drawn, which keeps each in its sorting order. */
    private void keepOrderOfDistances() {
        if (keys.length < projectedCount) {
            keys = new long[2 * projectedCount];
            scratch = new long[keys.length];
        }
        int next = 0;
        for (int i = 0; i < projectedCount; i++) {
            Canvas canvas = listed.get(i);
            if (!canvas.displaced) {
                do {
                    canvas = backToFront.get(next++);
                } while (canvas.displaced);
            }
            keys[i] = canvas.listIndex;
        }
    }

    /** Returns whether the order has changed. */
    private boolean sortByDistance() {
        boolean changed = false;
        int start = 0;
        for (int i = 0; i < projectedCount; i++) {
            int index = (int) keys[i];
            Canvas canvas = listed.get(index);
            keys[i] = ((long) orderedBits(-canvas.rootCanvas().distance()) << Integer.SIZE) | index;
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
        backToFront.clear();
        layers.clear();
        for (int i = 0; i < listed.size(); i++) {
            Canvas canvas = listed.get(i < projectedCount ? (int) keys[i] : i);
            backToFront.add(canvas);
            layers.add(Objects.requireNonNull(canvas.layer));
        }
        drawData.setLayers(layers);
    }

    /** Returns an int that compares as the float does. */
    private static int orderedBits(float value) {
        int bits = Float.floatToIntBits(value + 0f);
        return bits < 0 ? bits ^ Integer.MAX_VALUE : bits;
    }

    private static boolean isOverlay(Canvas canvas) {
        return canvas.renderMode() instanceof RenderMode.Overlay;
    }
}
