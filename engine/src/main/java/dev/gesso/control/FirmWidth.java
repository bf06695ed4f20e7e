package dev.gesso.control;

import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.layout.LayoutProvider;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.text.Text;

/** Keeps a group from squeezing a short text, so that a price or a button's word stays whole while a long name beside it wraps. */
final class FirmWidth extends UIBehaviour implements LayoutProvider {
    /** In font sizes. */
    private static final float SHORT = 6;

    private final Text text;
    private final float beside;

    FirmWidth(Text text, float beside) {
        this.text = text;
        this.beside = beside;
    }

    @Override
    public float minSize(Axis axis) {
        if (axis == Axis.VERTICAL || !text.isActiveAndEnabled() || hasChosenWidth()) {
            return NO_OPINION;
        }
        return Math.min(text.preferredSize(axis), SHORT * text.format().size()) + beside;
    }

    private boolean hasChosenWidth() {
        LayoutElement element = node().component(LayoutElement.class);
        return element != null && element.isEnabled() && element.preferredSize(Axis.HORIZONTAL) >= 0;
    }
}
