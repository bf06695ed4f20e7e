package dev.gesso.layout;

import dev.gesso.scene.Node;
import java.util.Objects;

/** Sizes its node to what the node's own providers ask for, such as its text or its group. The pivot and anchors stay. */
public final class ContentSizeFitter extends LayoutController {
    /** Which size to take. */
    public enum FitMode {
        /** None: the axis is left alone. */
        UNCONSTRAINED,
        MIN_SIZE,
        PREFERRED_SIZE,
        /** The size that it has, brought between the minimum and the maximum. */
        CLAMPED
    }

    private final LayoutSizes sizes = new LayoutSizes();
    private FitMode horizontal;
    private FitMode vertical;

    /** Fits both axes to the preferred size. */
    public ContentSizeFitter() {
        this(FitMode.PREFERRED_SIZE, FitMode.PREFERRED_SIZE);
    }

    public ContentSizeFitter(FitMode horizontal, FitMode vertical) {
        this.horizontal = Objects.requireNonNull(horizontal, "horizontal");
        this.vertical = Objects.requireNonNull(vertical, "vertical");
    }

    public FitMode fit(Axis axis) {
        return axis == Axis.HORIZONTAL ? horizontal : vertical;
    }

    public void setFit(FitMode newHorizontal, FitMode newVertical) {
        Objects.requireNonNull(newHorizontal, "horizontal");
        vertical = Objects.requireNonNull(newVertical, "vertical");
        horizontal = newHorizontal;
        setDirty();
    }

    @Override
    protected void arrange(Axis axis) {
        if (fit(axis) == FitMode.UNCONSTRAINED) {
            return;
        }
        Node rect = node();
        sizes.measure(rect, axis);
        float size = switch (fit(axis)) {
            case MIN_SIZE -> sizes.min;
            case CLAMPED -> LayoutSizes.clamp(axis.sizeOf(rect), sizes.min, sizes.max);
            default -> sizes.preferred;
        };
        if (axis == Axis.HORIZONTAL) {
            rect.setWidth(size);
        } else {
            rect.setHeight(size);
        }
    }

    @Override
    protected void onLayoutDirty() {
        setDirty();
    }

    @Override
    protected void onRectTransformDimensionsChange() {
        // Not just along the axis that changed: a new width may want another height.
        setDirty();
    }
}
