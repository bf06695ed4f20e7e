package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireNotNegative;

import dev.gesso.color.Colors;

/**
 * Shows a control's state by tinting its target graphic, which rebuilds nothing. A tint multiplies, so it can only darken: for a
 * control that lights up, make the normal tint grey. It is the renderer's state tint, so a tint or a cross-fade of your own shows too.
 *
 * @param fadeDuration in seconds of real time
 */
public record ColorBlock(int normal, int highlighted, int pressed, int selected, int disabled, float fadeDuration)
        implements Transition {
    /** White at rest, darker when hovered, selected or pressed, and half clear when disabled. It fades in 0.1 s. */
    public static final ColorBlock DEFAULT =
            new ColorBlock(Colors.WHITE, 0xF5F5F5FF, 0xC8C8C8FF, 0xF5F5F5FF, 0xC8C8C880, 0.1f);

    /** Refuses a duration that is negative or not finite. */
    public ColorBlock {
        requireNotNegative("A fade's duration", fadeDuration);
    }

    /** Returns the tint for a state, as {@code 0xRRGGBBAA}. */
    public int colorOf(Selectable.State state) {
        return switch (state) {
            case NORMAL -> normal;
            case HIGHLIGHTED -> highlighted;
            case PRESSED -> pressed;
            case SELECTED -> selected;
            case DISABLED -> disabled;
        };
    }

    @Override
    public void apply(Selectable control, boolean instant) {
        control.fadeTint(colorOf(control.state()), instant ? 0 : fadeDuration);
    }

    @Override
    public void clear(Selectable control) {
        control.fadeTint(Colors.WHITE, 0);
    }
}
