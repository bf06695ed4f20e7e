package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.control.internal.field.Appearance;
import dev.gesso.layout.Padding;
import dev.gesso.material.TextEffects;
import dev.gesso.text.layout.TextFormat;
import java.util.Objects;

/**
 * How an {@link InputField} draws what is in it. Its background is the node's own graphic.
 *
 * @param format its wrapping, overflow and best fit are ignored. An alignment that was set places the text as in a label.
 *     Without one, each paragraph lies at the side where it starts, and a single line is centred vertically
 * @param padding the room between the node's edges and the text
 * @param placeholder the colour of the placeholder, and of the scroll mark
 * @param selection the colour behind selected text
 */
public record FieldStyle(
        TextFormat format, TextEffects effects, Padding padding, int text, int placeholder, int caret, int selection) {
    /** White text with no padding, at the side where it starts. */
    public static final FieldStyle DEFAULT = new FieldStyle(
            TextFormat.DEFAULT, TextEffects.NONE, Padding.NONE, Colors.WHITE, 0xFFFFFF80, Colors.WHITE, 0x5B6CFF80);

    /** Refuses nulls. */
    public FieldStyle {
        Objects.requireNonNull(format, "format");
        Objects.requireNonNull(effects, "effects");
        Objects.requireNonNull(padding, "padding");
    }

    /** Returns this with another font, size and alignment. */
    public FieldStyle withFormat(TextFormat newFormat) {
        return new FieldStyle(newFormat, effects, padding, text, placeholder, caret, selection);
    }

    /** Returns this with another outline and shadow, for the placeholder too. */
    public FieldStyle withEffects(TextEffects newEffects) {
        return new FieldStyle(format, newEffects, padding, text, placeholder, caret, selection);
    }

    /** Returns this with other room round the text, in UI units. */
    public FieldStyle withPadding(Padding newPadding) {
        return new FieldStyle(format, effects, newPadding, text, placeholder, caret, selection);
    }

    /** Returns this with other colours, each {@code 0xRRGGBBAA}. */
    public FieldStyle withColors(int newText, int newPlaceholder, int newCaret, int newSelection) {
        return new FieldStyle(format, effects, padding, newText, newPlaceholder, newCaret, newSelection);
    }

    Appearance appearance() {
        return new Appearance(format, effects, padding, text, placeholder, caret, selection);
    }
}
