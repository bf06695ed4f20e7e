package dev.gesso.layout;

import static dev.gesso.check.internal.Checks.requirePositive;

import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;

/** Keeps its node's rect at a ratio of width to height. It acts at once whenever the rect is resized, and provides no sizes. */
public final class AspectRatioFitter extends UIBehaviour {
    /** What gives way. */
    public enum AspectMode {
        /** Nothing: the rect is left alone. */
        NONE,
        /** The height follows the width. */
        WIDTH_CONTROLS_HEIGHT,
        /** The width follows the height. */
        HEIGHT_CONTROLS_WIDTH,
        /** The largest rect inside the parent's. It takes over the anchors and position. */
        FIT_IN_PARENT,
        /** The smallest rect that covers the parent's. It takes over the anchors and position. */
        ENVELOPE_PARENT
    }

    private AspectMode mode;
    private float ratio;
    private boolean fitting;

    /** Makes a fitter for a width divided by a height, which must be positive. */
    public AspectRatioFitter(AspectMode mode, float ratio) {
        this.mode = Objects.requireNonNull(mode, "mode");
        this.ratio = requirePositive("An aspect ratio", ratio);
    }

    /** Returns which of the sizes gives way to keep the ratio. */
    public AspectMode aspectMode() {
        return mode;
    }

    /** Sets what gives way, and fits the rect at once. */
    public void setAspectMode(AspectMode newMode) {
        mode = Objects.requireNonNull(newMode, "mode");
        fit();
    }

    /** Returns the width divided by the height that the rect is to have. */
    public float aspectRatio() {
        return ratio;
    }

    /** Sets the width divided by the height. */
    public void setAspectRatio(float newRatio) {
        ratio = requirePositive("An aspect ratio", newRatio);
        fit();
    }

    @Override
    protected void onEnable() {
        fit();
    }

    @Override
    protected void onRectTransformDimensionsChange() {
        fit();
    }

    @Override
    protected void onTransformParentChanged() {
        fit();
    }

    private void fit() {
        if (fitting || !isActiveAndEnabled()) {
            return;
        }
        fitting = true;
        try {
            Node rect = node();
            switch (mode) {
                case NONE -> {}
                case WIDTH_CONTROLS_HEIGHT -> rect.setHeight(rect.width() / ratio);
                case HEIGHT_CONTROLS_WIDTH -> rect.setWidth(rect.height() * ratio);
                case FIT_IN_PARENT, ENVELOPE_PARENT -> fitTo(Objects.requireNonNull(rect.parent()));
            }
        } finally {
            fitting = false;
        }
    }

    private void fitTo(Node parent) {
        boolean takesHeight = (parent.height() * ratio < parent.width()) == (mode == AspectMode.FIT_IN_PARENT);
        node().setAnchors(AnchorPreset.STRETCH)
                .setAnchoredPosition(0, 0)
                .setSizeDelta(
                        takesHeight ? parent.height() * ratio - parent.width() : 0,
                        takesHeight ? 0 : parent.width() / ratio - parent.height());
    }
}
