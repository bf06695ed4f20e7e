package dev.gesso.event;

/** Hears when a press that the node took ends, wherever the pointer is, or becomes another node's drag. */
public interface PointerUpHandler {
    void onPointerUp(PointerEvent event);
}
