package dev.gesso.event;

/** The mouse cursors that a UI can ask its host for. */
public enum CursorShape {
    ARROW,
    TEXT,
    HAND,
    RESIZE_HORIZONTAL,
    RESIZE_VERTICAL,
    MOVE,
    NOT_ALLOWED
}
