package dev.gesso.event;

/** Hears when a pointer is no longer over the node or anything below it. */
public interface PointerExitHandler {
    /** Runs for each pointer that leaves, even if the node has been deactivated meanwhile. */
    void onPointerExit(PointerEvent event);
}
