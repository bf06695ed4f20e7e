package dev.gesso.control.internal.area;

import dev.gesso.event.Listeners;
import dev.gesso.event.Subscription;
import dev.gesso.scene.Job;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.UpdatePhase;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a node inside an area, such as a window on the screen. It runs when either changes size. It remembers how far it has moved
 * the node, and so can put it back when there is room again.
 */
public abstract class Confinement extends UIBehaviour {
    private final Job confining = new Job(this, UpdatePhase.CONFINE, this::confine);

    /** The anchored position that the node would have without this. */
    private final Vector2f home = new Vector2f();

    /** The anchored position that this last set. Any other was set by someone else. */
    private final Vector2f placed = new Vector2f(Float.NaN);

    private final Vector2f offset = new Vector2f();
    private @Nullable Subscription areaResizes;

    /** Returns the ancestor that the node belongs in, if any. */
    protected abstract @Nullable Node area();

    /** Moves the node back into its area, once layout has settled. */
    protected abstract void keepInView();

    /** Returns how far this has moved the node, which is not at all if anything else has moved it since. */
    public final Vector2f offset() {
        return node().anchoredPosition(offset).equals(placed) ? offset.sub(home) : offset.zero();
    }

    /** Makes wherever anything else has put the node its home, and returns the home's y. */
    protected final float updateHome() {
        if (!node().anchoredPosition(offset).equals(placed)) {
            placed.set(home.set(offset));
        }
        return home.y;
    }

    protected final void setOffset(float x, float y) {
        updateHome();
        node().setAnchoredPosition(home.x + x, home.y + y).anchoredPosition(placed);
    }

    /** Confines the node in the next update. It asks for no frame, since each move that this makes would then cost one more. */
    protected final void confineSoon() {
        confining.scheduleInEveryUpdate();
    }

    /** Runs when the area has a new size, or is another. */
    public void resized() {
        confineSoon();
    }

    @Override
    protected void onEnable() {
        watchArea();
    }

    @Override
    protected void onDisable() {
        watchArea();
    }

    @Override
    protected void onTransformParentChanged() {
        watchArea();
    }

    @Override
    protected void onCanvasHierarchyChanged() {
        watchArea();
    }

    @Override
    protected void onRectTransformDimensionsChange() {
        if (isActiveAndEnabled()) {
            confineSoon();
        }
    }

    private void confine() {
        confining.cancel();
        updateHome();
        keepInView();
    }

    private void watchArea() {
        if (areaResizes != null) {
            areaResizes.cancel();
            areaResizes = null;
        }
        if (isActiveAndEnabled()) {
            Node area = area();
            if (area != null) {
                Resizes resizes = area.component(Resizes.class);
                areaResizes = (resizes == null ? area.add(new Resizes()) : resizes).listeners.add(this);
            }
            resized();
        }
    }

    /** Lies on an area, and tells all that is confined to it of a resize. */
    private static final class Resizes extends UIBehaviour {
        final Listeners<Confinement> listeners = new Listeners<>();

        @Override
        protected void onRectTransformDimensionsChange() {
            listeners.emit(this, (confinement, resizes) -> confinement.resized());
        }
    }
}
