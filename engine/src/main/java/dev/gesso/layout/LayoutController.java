package dev.gesso.layout;

import dev.gesso.scene.UIBehaviour;
import org.jspecify.annotations.Nullable;

/**
 * A component that sets rects during the layout phase: its own node's, as a fitter does, or as a {@link LayoutGroup} its
 * children's. It runs when it is enabled, when its rect is resized along an axis, and when it asks to.
 *
 * <p>A subclass that overrides a lifecycle callback calls {@code super}.
 */
public abstract class LayoutController extends UIBehaviour {
    /** A bit for each of the rebuilder's queues that this is in. */
    int queued;

    /** Its place in those queues: by depth, and on one node a fitter before a group. */
    int rank;

    /** How often it has run in the layout whose number is {@link #lastLayout}. */
    int runs;

    int lastLayout;

    private @Nullable LayoutRebuilder rebuilder;
    private float seenWidth;
    private float seenHeight;

    /** Makes a controller, which first runs in the layout after it is enabled. */
    protected LayoutController() {}

    /** Sets sizes and positions along one axis. Parents have had their turn, and widths come before heights. */
    protected abstract void arrange(Axis axis);

    /** Asks to run along both axes, as after a change of settings. It is ignored while the component is inactive. */
    protected void setDirty() {
        requestArrange(Axis.HORIZONTAL);
        requestArrange(Axis.VERTICAL);
    }

    /** Asks to run along one axis. */
    protected final void requestArrange(Axis axis) {
        if (rebuilder != null) {
            rebuilder.request(this, axis, false);
        }
    }

    @Override
    protected void onEnable() {
        rebuilder = LayoutRebuilder.of(ui());
        seenWidth = node().width();
        seenHeight = node().height();
        setDirty();
    }

    @Override
    protected void onDisable() {
        rebuilder = null;
    }

    @Override
    protected void onRectTransformDimensionsChange() {
        if (node().width() != seenWidth) {
            seenWidth = node().width();
            resized(Axis.HORIZONTAL);
        }
        if (node().height() != seenHeight) {
            seenHeight = node().height();
            resized(Axis.VERTICAL);
        }
    }

    @Override
    protected void onTransformParentChanged() {
        setDirty();
    }

    @Override
    protected void onDidApplyAnimationProperties() {
        setDirty();
    }

    /** Follows a change of the rect's size along an axis. */
    void resized(Axis axis) {
        requestArrange(axis);
    }

    /** Asks for a turn on the way up the tree: after the children's, and before the parent measures this node. */
    final void requestMeasure(Axis axis) {
        if (rebuilder != null) {
            rebuilder.request(this, axis, true);
        }
    }

    /** Takes the turn on the way up. */
    void runMeasure(Axis axis) {
        arrange(axis);
    }

    /** Takes the turn on the way down. */
    void runArrange(Axis axis) {
        arrange(axis);
    }

    final boolean isLayoutRunning() {
        return rebuilder != null && rebuilder.isRunning();
    }
}
