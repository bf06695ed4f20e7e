/**
 * The view and the input of a field. It turns keys and pointer events into calls on a {@code TextEditor}, and draws the result.
 *
 * <p>Start at {@link dev.gesso.control.internal.field.EditSession}, which begins and ends editing, and owns the other parts.
 * {@code FieldKeys} and {@code FieldPointer} take input. {@code FieldView} draws what {@code FieldViewport} says is in view, and that
 * asks {@code FieldLines} where each line and character is.
 *
 * <p>It may use the editor, the scene, events and text. It names no type of {@code control}: what it needs of {@code InputField} is
 * {@code EditSession.Host} and an {@code Appearance}.
 */
@NullMarked
package dev.gesso.control.internal.field;

import org.jspecify.annotations.NullMarked;
