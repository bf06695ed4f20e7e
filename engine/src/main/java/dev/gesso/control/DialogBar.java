package dev.gesso.control;

import dev.gesso.control.internal.placement.Placement;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** A scrollbar for a dialog that is larger than the screen along one axis. It stays still, in the padding, as the dialog slides. */
final class DialogBar {
    /** How far it keeps from the dialog's side, and from its rounded corners. */
    private static final float SIDE_GAP = 3;

    private static final float END_GAP = 12;

    private final DialogFit fit;
    private final Axis axis;
    private final Vector4f view = new Vector4f();
    private @Nullable Scrollbar bar;

    DialogBar(DialogFit fit, Axis axis) {
        this.fit = fit;
        this.axis = axis;
    }

    /** Makes, places or removes the bar. */
    void show() {
        Node dialog = fit.node();
        Node area = fit.area();
        float travel = fit.travel(axis);
        if (travel == 0 || area == null || !Placement.of(dialog.ui()).boxOfAncestor(area, dialog, view)) {
            remove();
            return;
        }
        float seen = axis.pick(view.z - view.x, view.w - view.y);
        if (axis.sizeOf(dialog) <= seen) {
            remove();
            return;
        }
        Scrollbar shown = bar == null || bar.isDestroyed() ? create(dialog) : bar;
        bar = shown;
        place(shown.node(), dialog);
        shown.setSize(seen / (seen + travel));
        shown.setValueWithoutNotify(fit.position(axis) / travel);
    }

    private void remove() {
        if (bar != null && !bar.isDestroyed()) {
            bar.node().destroy();
        }
        bar = null;
    }

    private Scrollbar create(Node dialog) {
        Scrollbar made =
                Scrollbar.create(dialog, axis == Axis.HORIZONTAL ? Direction.LEFT_TO_RIGHT : Direction.BOTTOM_TO_TOP);
        made.node().snapTo(AnchorPreset.BOTTOM_LEFT).add(new LayoutElement().setIgnoreLayout(true));
        made.onValueChanged(value -> {
            float step = fit.position(axis) - value * fit.travel(axis);
            fit.scrollBy(axis.pick(step, 0), axis.pick(0, step));
        });
        return made;
    }

    /** Goes along the right or the bottom of the part of the dialog that is on the screen. */
    private void place(Node node, Node dialog) {
        float left = Math.max(0, view.x + DialogFit.MARGIN - dialog.xMin());
        float bottom = Math.max(0, view.y + DialogFit.MARGIN - dialog.yMin());
        float right = Math.min(dialog.xMax(), view.z - DialogFit.MARGIN) - dialog.xMin();
        float top = Math.min(dialog.yMax(), view.w - DialogFit.MARGIN) - dialog.yMin();
        if (axis == Axis.HORIZONTAL) {
            node.setWidth(right - left - 2 * END_GAP).setAnchoredPosition(left + END_GAP, bottom + SIDE_GAP);
        } else {
            node.setHeight(top - bottom - 2 * END_GAP)
                    .setAnchoredPosition(right - SIDE_GAP - node.width(), bottom + END_GAP);
        }
    }
}
