package dev.gesso.event;

import org.joml.Vector4f;

/** Takes typed text while its node is selected. */
public interface TextInputHandler {
    /** Returns whether it is taking text now. The other methods, {@link #onLateText} aside, are called only then. */
    boolean wantsText();

    /**
     * Gets finished text, which replaces any composition. A composition that is interrupted arrives here too. Before a handler
     * moves its own caret or stops wanting text, it should call {@link EventSystem#commitComposition}.
     */
    void onText(String text);

    /**
     * Gets text that an input method committed just after a press took the keyboard away, and that was never shown as a composition.
     * Returns whether it was kept; by default it is not.
     */
    default boolean onLateText(String text) {
        return false;
    }

    /**
     * Gets what an input method is composing, to show at the caret. Empty text ends the composition.
     *
     * @param caret a char index into the text
     */
    void onComposition(String text, int caret);

    /** Writes the caret's xMin, yMin, xMax and yMax, in pixels from the screen's lower-left corner. */
    Vector4f caretRect(Vector4f dest);
}
