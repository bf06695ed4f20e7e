package dev.gesso.layout;

import dev.gesso.scene.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sizes its node to what the node's own providers ask for, such as its text or its group. The pivot and anchors stay. */
public final class ContentSizeFitter extends LayoutController {
    /** Which size to take. */
    public enum FitMode {
        /** None: the axis is left alone. */
        UNCONSTRAINED,
        /** The least that the node asks for. */
        MIN_SIZE,
        /** What the node prefers, such as all of its text or its children. */
        PREFERRED_SIZE,
        /** The size that it has, brought between the minimum and the maximum. */
        CLAMPED
    }

    private final LayoutSizes sizes = new LayoutSizes();
    private FitMode horizontal;
    private FitMode vertical;
    private @Nullable Axis fitting;

    /** Fits both axes to the preferred size. */
    public ContentSizeFitter() {
        this(FitMode.PREFERRED_SIZE, FitMode.PREFERRED_SIZE);
    }

    /** Fits the width and the height each in its own way. */
    public ContentSizeFitter(FitMode horizontal, FitMode vertical) {
        this.horizontal = Objects.requireNonNull(horizontal, "horizontal");
        this.vertical = Objects.requireNonNull(vertical, "vertical");
    }

    /** Returns which size the rect takes along an axis. */
    public FitMode fit(Axis axis) {
        return axis == Axis.HORIZONTAL ? horizontal : vertical;
    }

    /** Sets which size the width and the height take, from the next layout on. */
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
        fitting = axis;
        try {
            axis.setSize(rect, size);
        } finally {
            fitting = null;
        }
    }

    @Override
    protected void setDirty() {
        requestFit(Axis.HORIZONTAL);
        requestFit(Axis.VERTICAL);
    }

    @Override
    protected void onLayoutDirty() {
        setDirty();
    }

    @Override
    void resized(Axis axis) {
        if (axis != fitting && fit(axis) != FitMode.UNCONSTRAINED) {
            requestArrange(axis);
        }
        if (axis == Axis.HORIZONTAL) {
            requestFit(Axis.VERTICAL);
        }
    }

    /** A size that does not depend on the parent is set before the parent measures it, so a chain of fitters takes one pass. */
    private void requestFit(Axis axis) {
        if (fit(axis) == FitMode.CLAMPED) {
            requestArrange(axis);
        } else if (fit(axis) != FitMode.UNCONSTRAINED) {
            requestMeasure(axis);
        }
    }
}
