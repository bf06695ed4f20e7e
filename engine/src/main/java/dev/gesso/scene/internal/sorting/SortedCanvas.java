package dev.gesso.scene.internal.sorting;

import dev.gesso.internal.order.Layer;
import org.jspecify.annotations.Nullable;

/**
 * A canvas, as {@link CanvasOrder} sees it.
 *
 * @param <C> the canvases' own type
 */
public abstract class SortedCanvas<C> {
    protected final C canvas;

    /** Present while the canvas is sorted on its own. */
    @Nullable Layer layer;

    @Nullable CanvasList<C> list;

    /** Its index there, give or take the canvases that have come and gone since the list was numbered. */
    int listIndex;

    /** Whether something other than its distance has changed, so that it must find a new place in the list. */
    boolean displaced;

    protected SortedCanvas(C canvas) {
        this.canvas = canvas;
    }

    /** Returns the list of the graphics that are drawn with this canvas, or null if they are drawn with one above it. */
    public final @Nullable Layer layer() {
        return layer;
    }

    protected abstract boolean isOverlay();

    protected abstract int sortingOrder();

    /** Returns how far ahead of its camera the canvas is. */
    protected abstract float distance();

    /** Returns a negative number if this canvas comes before another in the tree. */
    protected abstract int compareInTree(C other);

    /** Returns whether it is being destroyed, when it has no place in the tree to compare. */
    protected abstract boolean isDying();

    /** Gives a layer the canvas's mode. */
    protected abstract void configure(Layer layer);
}
