package dev.gesso.event;

/** Hears when the node becomes the selection, which gets keys, text and navigation. */
public interface SelectHandler {
    /** Runs after the last selection has been deselected. It cannot select another node. */
    void onSelect();

    /** The node is still selected, and {@link EventSystem#isFocusVisible()} has changed. */
    default void onFocusVisibilityChanged() {}
}
