package dev.gesso.layout;

import static dev.gesso.check.internal.Checks.requireFinite;

/** A group whose children fill one line after another, and so have a gap between them along both axes. */
public abstract sealed class WrappingLayoutGroup extends LayoutGroup permits FlowLayoutGroup, GridLayoutGroup {
    private float spacingX;
    private float spacingY;

    WrappingLayoutGroup() {}

    /** Returns the gap between neighbours along an axis, at first 0. */
    public final float spacing(Axis axis) {
        return axis.pick(spacingX, spacingY);
    }

    /** Sets the gap between neighbours in a row, and between rows. */
    public final void setSpacing(float x, float y) {
        requireFinite(this, "spacing", x);
        spacingY = requireFinite(this, "spacing", y);
        spacingX = x;
        setDirty();
    }
}
