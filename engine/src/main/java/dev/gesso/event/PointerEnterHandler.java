package dev.gesso.event;

/** Hears when a pointer comes over the node or anything below it. */
public interface PointerEnterHandler {
    void onPointerEnter(PointerEvent event);
}
