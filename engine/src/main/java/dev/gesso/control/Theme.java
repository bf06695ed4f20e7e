package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireNotNegative;

import dev.gesso.color.Colors;
import dev.gesso.event.Subscription;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.text.layout.TextFormat;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * The colours, corners and font of the controls that {@code create} methods and {@link Widgets} make.
 *
 * <pre>{@code
 * Theme.DARK.withAccent(0xFF8E4DFF).applyTo(ui);
 * }</pre>
 *
 * @param surface the fill of panels and pop-ups
 * @param text the colour of labels. The other greys are mixed from this and the surface
 * @param accent the colour of what is on, filled or most important
 * @param font the family and size of labels. Controls take their heights and paddings from it
 */
public record Theme(int surface, int text, int accent, float cornerRadius, TextFormat font) {
    /** Light text on a dark blue-grey, with an indigo accent, corners of 8 and a font size of 15. It is the default. */
    public static final Theme DARK = new Theme(0x1A1D29FF, 0xECEEF6FF, 0x5B6CFFFF, 8, TextFormat.DEFAULT.withSize(15));
    /** Dark text on near white, with the sizes of {@link #DARK}. */
    public static final Theme LIGHT = new Theme(0xFBFBFDFF, 0x1B1E2BFF, 0x4F5FF0FF, 8, DARK.font);

    /** Refuses a null font, and a radius that is negative or not finite. */
    public Theme {
        Objects.requireNonNull(font, "font");
        requireNotNegative("A corner radius", cornerRadius);
    }

    /** Returns a UI's theme, at first {@link #DARK}. */
    public static Theme of(Ui ui) {
        return Themed.of(ui).theme();
    }

    /** Styles something of your own: runs an action now, and again whenever the theme changes, until the node is destroyed. */
    public static Subscription bind(Node node, Consumer<Theme> style) {
        return Themed.bind(node, (theme, look) -> style.accept(theme));
    }

    /**
     * Makes this a UI's theme, and restyles and resizes the controls that it has. A colour, font, size, padding or style that you
     * have changed on one of their parts stays.
     */
    public void applyTo(Ui ui) {
        Themed.of(ui).setTheme(this);
    }

    /** Returns this with another accent colour, {@code 0xRRGGBBAA}. */
    public Theme withAccent(int color) {
        return new Theme(surface, text, color, cornerRadius, font);
    }

    /** Returns this with other surface and text colours, and so other greys. */
    public Theme withColors(int newSurface, int newText) {
        return new Theme(newSurface, newText, accent, cornerRadius, font);
    }

    /** Returns this with another radius for a control's corners, in UI units. A panel's is half as large again. */
    public Theme withCornerRadius(float radius) {
        return new Theme(surface, text, accent, radius, font);
    }

    /** Returns this with a format's family and size. */
    public Theme withFont(TextFormat format) {
        return new Theme(surface, text, accent, cornerRadius, format);
    }

    /** Returns the height of a button or a field. */
    public float controlHeight() {
        return Math.round(font.size() * 2.4f);
    }

    /** Returns the room between a control's edge and its text. */
    public float padding() {
        return Math.round(font.size() * 0.8f);
    }

    /** Returns the fill of what is sunk into a surface, such as a field or a list. */
    public int well() {
        return isDark(surface) ? Colors.lerp(surface, Colors.BLACK, 0.3f) : Colors.WHITE;
    }

    /** Returns the fill of what stands on a surface, such as a plain button. */
    public int control() {
        return mix(isDark(surface) ? 0.11f : 0.06f);
    }

    /** Returns the colour of outlines, dividers and empty tracks. */
    public int border() {
        return mix(0.19f);
    }

    /** Returns the colour of hints and placeholders. */
    public int mutedText() {
        return mix(0.62f);
    }

    /** Returns the colour of text and marks on the accent. */
    public int onAccent() {
        return isDark(accent) ? Colors.WHITE : 0x12141CFF;
    }

    /** Returns the colour of the focus ring. */
    public int focus() {
        return Colors.lerp(accent, text, 0.35f);
    }

    static boolean isDark(int color) {
        return 0.299f * Colors.red(color) + 0.587f * Colors.green(color) + 0.114f * Colors.blue(color) < 0.6f;
    }

    private int mix(float share) {
        return Colors.lerp(Colors.withAlpha(surface, 1), text, share);
    }
}
