package dev.gesso.event;

/** Chooses the mouse cursor over the node and below it, and while the node is pressed. */
public interface CursorProvider {
    /** Returns the shape to show now. It is asked each time that the host asks. */
    CursorShape cursorShape();
}
