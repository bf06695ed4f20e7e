package dev.gesso.event;

/** Hears of a press and release on the node, or below it where no nearer node takes clicks. */
public interface PointerClickHandler {
    void onPointerClick(PointerEvent event);
}
