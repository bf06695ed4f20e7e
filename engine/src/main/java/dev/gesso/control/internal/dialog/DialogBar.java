package dev.gesso.control.internal.dialog;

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

    /** The screen, in the dialog's space. */
    private final Vector4f view = new Vector4f();

    private DialogFit.@Nullable Bar bar;

    DialogBar(DialogFit fit, Axis axis) {
        this.fit = fit;
        this.axis = axis;
    }

    /** Makes, places or removes the bar. */
    void show() {
        Node dialog = fit.node();
        float travel = fit.travel(axis);
        float seen = travel > 0 && fit.findScreen(view)
                ? axis.pick(view.z - view.x, view.w - view.y)
                : Float.POSITIVE_INFINITY;
        if (bar != null && bar.control().isDestroyed()) {
            bar = null;
        }
        if (axis.sizeOf(dialog) > seen) {
            DialogFit.Bar shown = bar == null ? create() : bar;
            bar = shown;
            place(shown.control().node(), dialog);
            shown.size().set(seen / (seen + travel));
            shown.value().set(fit.position(axis) / travel);
        } else if (bar != null) {
            bar.control().node().destroy();
        }
    }

    private DialogFit.Bar create() {
        DialogFit.Bar made = fit.createBar(axis, value -> {
            float step = fit.position(axis) - value * fit.travel(axis);
            fit.scrollBy(axis.pick(step, 0), axis.pick(0, step));
        });
        made.control().node().snapTo(AnchorPreset.BOTTOM_LEFT).add(new LayoutElement().setIgnoreLayout(true));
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
