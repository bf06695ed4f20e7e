package dev.gesso.control.internal.editor;

/**
 * A field's text as the player sees it: masked if it is secret, and with any composition in place of the selection.
 *
 * @param start where the selection, or else the composition, starts
 * @param composing whether the range is a composition
 */
public record ShownText(String text, int start, int end, int caret, boolean composing) {
    public static final ShownText EMPTY = new ShownText("", 0, 0, 0, false);

    boolean is(String otherText, int otherStart, int otherEnd, int otherCaret, boolean otherComposing) {
        return text.equals(otherText)
                && start == otherStart
                && end == otherEnd
                && caret == otherCaret
                && composing == otherComposing;
    }
}
