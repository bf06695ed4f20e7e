package dev.gesso.event;

/** Hears when a pointer moves over the node or anything below it. */
public interface PointerMoveHandler {
    void onPointerMove(PointerEvent event);
}
