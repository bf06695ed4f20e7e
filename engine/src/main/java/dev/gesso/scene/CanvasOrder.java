package dev.gesso.scene;

import dev.gesso.frame.DepthTest;
import dev.gesso.internal.DrawData;
import dev.gesso.internal.Layer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Orders the canvases that are sorted on their own: overlays last, then by sorting order, then far to near, then by the tree.
 *
 * <p>All but distance seldom changes, and is sorted apart. Distances are sorted from their last order, which takes one pass if none
 * has overtaken another, and then touches no batch.
 */
final class CanvasOrder {
    private static final Comparator<Canvas> BUT_FOR_DISTANCE = Comparator.comparing(CanvasOrder::isOverlay)
            .thenComparingInt(Canvas::sortingOrder)
            .thenComparing(Canvas::node, Placement::compareTreeOrder);

    final Views views;

    private final DrawData drawData;
    private final List<Canvas> listed = new ArrayList<>();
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
        listStale = true;
    }

    /** Follows a change to a canvas's sorting order, mode or place in the tree. */
    void invalidate() {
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
        listed.forEach(canvas -> canvas.listedAsLayer = canvas.layer != null);
        listed.removeIf(canvas -> !canvas.listedAsLayer);
        listed.sort(BUT_FOR_DISTANCE);
        if (keys.length < listed.size()) {
            keys = new long[2 * listed.size()];
            scratch = new long[keys.length];
        }
        projectedCount = 0;
        onPlanes.clear();
        for (Canvas canvas : listed) {
            Canvas root = canvas.rootCanvas();
            DepthTest test = DepthTest.NONE;
            if (root.renderMode() instanceof RenderMode.Projected mode) {
                keys[projectedCount] = projectedCount;
                projectedCount++;
                test = mode.depthTest() ? mode.camera().depthTest() : test;
            }
            if (root.renderMode() instanceof RenderMode.ScreenSpace) {
                onPlanes.add(canvas);
            }
            Objects.requireNonNull(canvas.layer).setMode(!isOverlay(canvas), root.isPixelPerfect(), test);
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
