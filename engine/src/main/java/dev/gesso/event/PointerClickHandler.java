package dev.gesso.event;

/** Hears of a press and release on the node, or below it where no nearer node takes clicks. */
public interface PointerClickHandler {
    /** Runs on the release of any button; see {@link PointerEvent#isPrimary()}. */
    void onPointerClick(PointerEvent event);
}
