package dev.gesso.event;

/** A mouse button. A finger counts as the left one. */
public enum MouseButton {
    LEFT,
    RIGHT,
    MIDDLE
}
