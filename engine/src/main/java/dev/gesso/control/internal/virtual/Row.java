package dev.gesso.control.internal.virtual;

import dev.gesso.scene.UIBehaviour;
import java.util.function.IntConsumer;

/** Marks a node as one of a virtual view's rows, and knows which item it shows. */
final class Row extends UIBehaviour {
    final Recycler recycler;

    int index = Recycler.NO_ITEM;
    boolean needsBinding;
    boolean needsPlacing;
    boolean needsMeasuring;

    private final IntConsumer binder;

    Row(Recycler recycler, IntConsumer binder) {
        this.recycler = recycler;
        this.binder = binder;
    }

    /** Runs the program's code that makes the row show its item. */
    void bind() {
        needsBinding = false;
        needsMeasuring = true;
        try {
            binder.accept(index);
        } catch (Throwable failure) {
            ui().reportProblem(recycler.owner, "failed to bind item " + index, failure);
        }
    }

    @Override
    protected void onLayoutDirty() {
        needsMeasuring = true;
        if (recycler.hasEstimatedSize()) {
            recycler.setEdited();
        }
    }

    @Override
    protected void onDestroy() {
        recycler.window.invalidate();
    }
}
