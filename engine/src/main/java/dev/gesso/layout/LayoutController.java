package dev.gesso.layout;

import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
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

    /** How often it has run in the layout whose number is {@link #lastLayout}. */
    int runs;

    int lastLayout;

    /** Null until the controller is first enabled. */
    private @Nullable LayoutRebuilder rebuilder;

    private boolean takesRequests;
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
        if (takesRequests) {
            rebuilder().request(this, axis, false);
        }
    }

    @Override
    protected void onEnable() {
        rebuilder = rebuilder == null ? LayoutRebuilder.of(ui()) : rebuilder;
        takesRequests = true;
        seenWidth = node().width();
        seenHeight = node().height();
        setDirty();
    }

    @Override
    protected void onDisable() {
        takesRequests = false;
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
        if (takesRequests) {
            rebuilder().request(this, axis, true);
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
        return takesRequests && rebuilder().isRunning();
    }

    final LayoutRebuilder rebuilder() {
        return Objects.requireNonNull(rebuilder);
    }
}
