package dev.gesso.event;

/** Hears when the node stops being the selection. */
public interface DeselectHandler {
    void onDeselect();
}
