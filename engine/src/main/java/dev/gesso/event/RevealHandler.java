package dev.gesso.event;

import dev.gesso.scene.Node;

/** A view that can scroll. The innermost is asked first, when something below it is selected other than by a press. */
public interface RevealHandler {
    /** Brings the newly selected node into view. */
    void onReveal(Node descendant);
}
