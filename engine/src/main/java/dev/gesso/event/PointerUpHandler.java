package dev.gesso.event;

/** Hears when a press that the node took ends, wherever the pointer is, or becomes another node's drag. */
public interface PointerUpHandler {
    /** Runs before any click, even if the node has been deactivated meanwhile. */
    void onPointerUp(PointerEvent event);
}
