package dev.gesso.control.internal.look;

import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.layout.LayoutProvider;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.text.Text;
import dev.gesso.text.layout.Overflow;

/**
 * Keeps a group from squeezing a short text, so that a price or a button's word stays whole while a long name beside it wraps,
 * and from flattening wrapped lines, which would run into their neighbours.
 */
public final class FirmSize extends UIBehaviour implements LayoutProvider {
    /** A text up to this many font sizes wide is never squeezed. */
    private static final float SHORT = 6;

    private final Text text;
    private float beside;

    public FirmSize(Text text) {
        this.text = text;
    }

    /** Sets the width of what stands beside the text, such as a check box, and returns the width that the two need together. */
    public float fit(float newBeside) {
        beside = newBeside;
        node().markLayoutDirty();
        return text.preferredSize(Axis.HORIZONTAL) + beside;
    }

    @Override
    public float minSize(Axis axis) {
        if (!text.isActiveAndEnabled() || hasChosenSize(axis)) {
            return NO_OPINION;
        }
        if (axis == Axis.VERTICAL) {
            boolean spills = text.format().wrap() && text.format().overflow() == Overflow.VISIBLE;
            return spills ? text.preferredSize(axis) : NO_OPINION;
        }
        return Math.min(text.preferredSize(axis), SHORT * text.format().size()) + beside;
    }

    private boolean hasChosenSize(Axis axis) {
        LayoutElement element = node().component(LayoutElement.class);
        return element != null && element.isEnabled() && element.preferredSize(axis) >= 0;
    }
}
