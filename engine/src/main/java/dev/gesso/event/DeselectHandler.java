package dev.gesso.event;

/** Hears when the node stops being the selection. */
public interface DeselectHandler {
    /** Runs before the next selection hears of it. It cannot select another node. */
    void onDeselect();
}
