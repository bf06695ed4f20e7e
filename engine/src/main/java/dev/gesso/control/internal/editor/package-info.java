/**
 * The model of an input field: its text, selection, input method composition and undo history, and the rules for what it accepts.
 *
 * <p>Start at {@link dev.gesso.control.internal.editor.TextEditor}. It works on strings and indices alone, and knows no scene, event
 * or font. From the rest of the engine it uses only Unicode's rules for graphemes, words and line breaks.
 */
@NullMarked
package dev.gesso.control.internal.editor;

import org.jspecify.annotations.NullMarked;
