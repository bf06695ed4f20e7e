package dev.gesso.control;

import dev.gesso.animation.FloatSetter;
import dev.gesso.control.internal.dialog.DialogFit;
import dev.gesso.control.internal.placement.Placement;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import org.jspecify.annotations.Nullable;

/** Gives the fitting of a {@link Widgets#dialog} its themed scrollbars, and what it needs to know of the other controls. */
final class ThemedDialog extends DialogFit {
    /** A dialog in a scroll view is scrolled by that, and so is not fitted to the screen. */
    @Override
    protected @Nullable Node area() {
        Node parent = node().parent();
        return parent == null || parent.componentInParent(ScrollView.class) != null ? null : Placement.screenOf(parent);
    }

    @Override
    protected boolean isNavigable(Node node) {
        Selectable control = node.component(Selectable.class);
        return control != null && control.isNavigable();
    }

    @Override
    protected boolean isDraggable() {
        return node().component(Draggable.class) != null;
    }

    @Override
    protected Bar createBar(Axis axis, FloatSetter listener) {
        Scrollbar bar =
                Scrollbar.create(node(), axis == Axis.HORIZONTAL ? Direction.LEFT_TO_RIGHT : Direction.BOTTOM_TO_TOP);
        bar.onValueChanged(listener);
        return new Bar(bar, bar::setSize, bar::setValueWithoutNotify);
    }
}
