package dev.gesso.control;

import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Marks a node as one of a virtual view's rows, and knows which item it shows. */
final class VirtualRow extends UIBehaviour {
    static final int NO_ITEM = -1;

    final VirtualView view;

    int index = NO_ITEM;
    boolean needsBinding;
    boolean needsPlacing;
    boolean needsMeasuring;

    private final IntConsumer binder;

    VirtualRow(VirtualView view, IntConsumer binder) {
        this.view = view;
        this.binder = binder;
    }

    void bind() {
        needsBinding = false;
        needsMeasuring = true;
        try {
            binder.accept(index);
        } catch (Throwable failure) {
            ui().reportProblem(view, "failed to bind item " + index, failure);
        }
    }

    /** Returns the controls in the row that navigation can select, in tree order. */
    List<Selectable> controls() {
        List<Selectable> found = new ArrayList<>();
        collect(node(), found);
        return found;
    }

    @Override
    protected void onLayoutDirty() {
        needsMeasuring = true;
        view.rowChanged();
    }

    @Override
    protected void onDestroy() {
        view.invalidateRows();
    }

    private static void collect(Node node, List<Selectable> found) {
        Selectable control = node.component(Selectable.class);
        if (control != null && control.isNavigable()) {
            found.add(control);
        }
        for (Node child = node.firstChild(); child != null; child = child.nextSibling()) {
            collect(child, found);
        }
    }
}
