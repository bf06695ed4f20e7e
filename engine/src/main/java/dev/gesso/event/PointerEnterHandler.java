package dev.gesso.event;

/** Hears when a pointer comes over the node or anything below it. */
public interface PointerEnterHandler {
    /** Runs for each pointer that arrives, also when it is the node that has moved. */
    void onPointerEnter(PointerEvent event);
}
