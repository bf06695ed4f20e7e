package dev.gesso.event;

import dev.gesso.scene.Node;
import org.jspecify.annotations.Nullable;

/** A view that can scroll. The innermost is asked first, when something below it is selected other than by a press. */
public interface RevealHandler {
    /** Brings the newly selected node into view. */
    void onReveal(Node descendant);

    /**
     * Returns whether {@link #onReveal} could show a node that is hidden. Navigation goes to a hidden node only if so. By default it
     * can show what is clipped, and not what is covered.
     *
     * @param clip what hides it: an ancestor that has a mask, the root for the screen's edges, or null for something in front of it
     */
    default boolean canReveal(Node descendant, @Nullable Node clip) {
        return clip != null;
    }
}
