package dev.gesso.event;

/** Hears when a pointer moves over the node or anything below it. */
public interface PointerMoveHandler {
    /** Runs for each move, whether or not a button is down. */
    void onPointerMove(PointerEvent event);
}
