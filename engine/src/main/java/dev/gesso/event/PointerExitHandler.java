package dev.gesso.event;

/** Hears when a pointer is no longer over the node or anything below it. */
public interface PointerExitHandler {
    void onPointerExit(PointerEvent event);
}
