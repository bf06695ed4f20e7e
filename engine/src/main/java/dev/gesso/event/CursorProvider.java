package dev.gesso.event;

/** Chooses the mouse cursor over the node and below it, and while the node is pressed. */
public interface CursorProvider {
    CursorShape cursorShape();
}
