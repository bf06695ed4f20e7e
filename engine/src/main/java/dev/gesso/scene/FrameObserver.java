package dev.gesso.scene;

/**
 * Watches a UI at work, for a tool such as an inspector or a profiler; see {@link Ui#addObserver}. Only {@link #onLaidOut} and
 * {@link #onUpdated} may change the UI.
 */
public interface FrameObserver extends UpdateObserver {
    /** A child of a node was added, removed, reordered, activated or deactivated. */
    default void onChildrenChanged(Node parent) {}

    /** An update is starting. */
    default void onUpdating() {}

    @Override
    default void onLaidOut() {}

    /** A graphic is about to rebuild its mesh, its material or both. */
    default void onRebuild(Graphic graphic, boolean mesh, boolean material) {}

    /**
     * The update's phases have run, and {@link Ui#statistics()} has their figures. Layout, culling, {@link #onLaidOut} and
     * rebuilding then run once more, without being counted, so a tool can show this frame in this frame and not be part of it.
     */
    default void onUpdated() {}

    /** A renderer has taken a packet, and the statistics have its upload and batches. */
    default void onCaptured() {}

    /** Returns whether the tool has more to show, so that {@link Ui#needsFrame()} keeps the host awake for it. */
    default boolean needsFrame() {
        return false;
    }
}
