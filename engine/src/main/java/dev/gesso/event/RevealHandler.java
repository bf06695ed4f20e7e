package dev.gesso.event;

import dev.gesso.scene.Node;

/** A view that can scroll. The innermost is asked first, when something below it is selected other than by a press. */
public interface RevealHandler {
    /** Brings the newly selected node into view. */
    void onReveal(Node descendant);

    /**
     * Returns whether {@link #onReveal} could bring a node inside a clip that hides it, as by default it can. Navigation goes to a
     * node that is out of view only if so.
     *
     * @param clip an ancestor of the node that has a mask, or the root for the screen's edges
     */
    default boolean canReveal(Node descendant, Node clip) {
        return true;
    }
}
