package dev.gesso.event;

/** Takes the presses on the node, and those below it that no nearer node takes. */
public interface PointerDownHandler {
    /** Runs when any button or a finger goes down. */
    void onPointerDown(PointerEvent event);
}
