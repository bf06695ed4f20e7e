package dev.gesso.control;

import dev.gesso.control.internal.area.Areas;
import dev.gesso.control.internal.dialog.DialogFit;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import java.util.EnumMap;
import java.util.Map;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Gives the fitting of a {@link Widgets#dialog} its themed scrollbars, and what it needs to know of the other controls. */
final class ThemedDialog extends DialogFit {
    // How far a bar keeps from the dialog's side, and from its rounded corners.
    private static final float SIDE_GAP = 3;
    private static final float END_GAP = 12;

    private final Map<Axis, Scrollbar> bars = new EnumMap<>(Axis.class);

    /** The screen, in the dialog's space. */
    private final Vector4f view = new Vector4f();

    /** A dialog in a scroll view is scrolled by that, and so is not fitted to the screen. */
    @Override
    protected @Nullable Node area() {
        Node parent = node().parent();
        return parent == null || parent.componentInParent(ScrollView.class) != null ? null : Areas.screenOf(parent);
    }

    @Override
    protected boolean isNavigable(Node node) {
        return Selectable.isNavigableAt(node);
    }

    @Override
    protected boolean isDraggable() {
        return node().component(Draggable.class) != null;
    }

    /** A bar goes along the right or the bottom of the part of the dialog that is on the screen, and stays still as that slides. */
    @Override
    protected void showBar(Axis axis) {
        Node dialog = node();
        Node area = area();
        float travel = travel(axis);
        boolean slides = travel > 0 && area != null && Areas.of(ui()).boxOfAncestor(area, dialog, view);
        float seen = axis.pick(view.z - view.x, view.w - view.y);
        Scrollbar old = bars.get(axis);
        if (!slides || axis.sizeOf(dialog) <= seen) {
            if (old != null && !old.isDestroyed()) {
                old.node().destroy();
            }
            return;
        }
        Scrollbar bar = old == null || old.isDestroyed() ? createBar(axis) : old;
        float left = Math.max(0, view.x + MARGIN - dialog.xMin());
        float bottom = Math.max(0, view.y + MARGIN - dialog.yMin());
        float right = Math.min(dialog.xMax(), view.z - MARGIN) - dialog.xMin();
        float top = Math.min(dialog.yMax(), view.w - MARGIN) - dialog.yMin();
        Node strip = bar.node();
        axis.setSize(strip, axis.pick(right - left, top - bottom) - 2 * END_GAP);
        strip.setAnchoredPosition(
                axis.pick(left + END_GAP, right - SIDE_GAP - strip.width()), bottom + axis.pick(SIDE_GAP, END_GAP));
        bar.setSize(seen / (seen + travel));
        bar.setValueWithoutNotify(position(axis) / travel);
    }

    private Scrollbar createBar(Axis axis) {
        Scrollbar bar =
                Scrollbar.create(node(), axis == Axis.HORIZONTAL ? Direction.LEFT_TO_RIGHT : Direction.BOTTOM_TO_TOP);
        bar.node().snapTo(AnchorPreset.BOTTOM_LEFT).add(new LayoutElement().setIgnoreLayout(true));
        bar.onValueChanged(value -> {
            float step = position(axis) - value * travel(axis);
            scrollBy(axis.pick(step, 0), axis.pick(0, step));
        });
        bars.put(axis, bar);
        return bar;
    }
}
