package dev.gesso.control.internal.editor;

/**
 * A field's text as the player sees it: masked if it is secret, and with any composition in place of the selection.
 *
 * @param start where the selection, or else the composition, starts
 * @param composing whether the range is a composition
 */
public record ShownText(String text, int start, int end, int caret, boolean composing) {}
