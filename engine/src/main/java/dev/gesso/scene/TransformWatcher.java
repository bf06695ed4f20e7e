package dev.gesso.scene;

import dev.gesso.Subscription;
import java.util.Objects;
import org.joml.Matrix4x3f;

/**
 * Runs a listener in each update, before layout, if its node has been moved, turned or scaled within its parent. On a root canvas's
 * node it also hears of a new scale factor. It costs nothing while the node is still, and nothing for other nodes.
 *
 * <pre>{@code
 * marker.add(new TransformWatcher(this::redrawRoute));
 * }</pre>
 */
public final class TransformWatcher extends UIBehaviour implements CanvasElement, Subscription {
    private final Runnable listener;
    private final Matrix4x3f seen = new Matrix4x3f();
    private boolean paused;
    private boolean written;

    /** Makes a watcher. Once it is enabled again, it also reports what happened meanwhile. */
    public TransformWatcher(Runnable listener) {
        this.listener = Objects.requireNonNull(listener, "listener");
    }

    /** Returns whether changes go unreported. */
    public boolean isPaused() {
        return paused;
    }

    /**
     * Sets whether changes go unreported for good, as when the listener's owner is making them itself. Pausing first reports a
     * change that is waiting for the update.
     */
    public void setPaused(boolean pause) {
        if (paused && isAttached()) {
            node().localMatrix(seen);
        } else if (pause && written && isActiveAndEnabled()) {
            report();
        }
        paused = pause;
    }

    /** Destroys the watcher, which must have been added to a node. */
    @Override
    public void cancel() {
        destroy();
    }

    @Override
    public void rebuild(CanvasUpdate phase) {
        if (phase == CanvasUpdate.PRE_LAYOUT && !paused) {
            report();
        }
    }

    private void report() {
        written = false;
        Matrix4x3f now = node().localMatrix(ui().transforms.result);
        if (!now.equals(seen, 0)) {
            seen.set(now);
            listener.run();
        }
    }

    /** The node's space has been written, which every setter of a node with a space does. */
    void spaceWritten() {
        if (!paused && isActiveAndEnabled()) {
            written = true;
            ui().updateRegistry.registerForLayoutRebuild(this);
        }
    }

    @Override
    void attached() {
        Transforms.giveSpace(this);
        node().localMatrix(seen);
    }

    @Override
    void livenessChanged(boolean live) {
        spaceWritten();
    }
}
