package dev.gesso.material;

import static dev.gesso.check.internal.Checks.requireFinite;

import dev.gesso.color.Colors;
import org.jspecify.annotations.Nullable;

/**
 * The look of a box that the shader computes, so that it is sharp at any scale and needs no texture. A style is immutable,
 * and any number of boxes can share one. Lengths are in UI units.
 *
 * <pre>{@code
 * BoxStyle card = BoxStyle.PLAIN.withCornerRadius(12).withBorder(1, 0xFFFFFF20).withShadow(0, -6, 24, 0x00000080);
 * }</pre>
 */
public record BoxStyle(
        Corners corners, Border border, @Nullable Gradient gradient, DropShadow shadow) {
    /** Square corners, and nothing but the fill. */
    public static final BoxStyle PLAIN = new BoxStyle(
            new Corners(0, 0, 0, 0), new Border(0, Colors.CLEAR), null, new DropShadow(0, 0, 0, 0, Colors.CLEAR));

    /** Corner radii. Each is limited to half the box's shorter side, so a huge one makes a pill or a circle. */
    public record Corners(float topLeft, float topRight, float bottomRight, float bottomLeft) {
        /** Refuses a negative radius with an {@link IllegalArgumentException}. */
        public Corners {
            requireLength("A corner radius", Math.min(Math.min(topLeft, topRight), Math.min(bottomRight, bottomLeft)));
        }
    }

    /** A line along the inside of the edge, painted over the fill. */
    public record Border(float width, int color) {
        /** Refuses a width that is negative or not finite with an {@link IllegalArgumentException}. */
        public Border {
            requireLength("A border's width", width);
            requireFinite("A border's width", width);
        }
    }

    /**
     * A blurred copy of the outline, which shows only outside the box.
     *
     * @param blur twice the Gaussian's standard deviation, as in CSS
     * @param spread how much larger than the box it is before the blur
     */
    public record DropShadow(float offsetX, float offsetY, float blur, float spread, int color) {
        /** Refuses a negative blur, or a length that is not finite, with an {@link IllegalArgumentException}. */
        public DropShadow {
            requireLength("A shadow's blur", blur);
            requireFinite("A shadow's offset, blur and spread", offsetX + offsetY + blur + spread);
        }
    }

    /** Two colours that multiply the box's own. */
    public sealed interface Gradient {
        /** Returns the colour at the start or the centre, {@code 0xRRGGBBAA}. */
        int from();

        /** Returns the colour at the end or the rim, {@code 0xRRGGBBAA}. */
        int to();
    }

    /** Runs from one side of the box to the other, in the direction of an angle: 0 is rightwards, π/2 upwards. */
    public record LinearGradient(float radians, int from, int to) implements Gradient {
        /** Refuses an angle that is not finite with an {@link IllegalArgumentException}. */
        public LinearGradient {
            requireFinite("A gradient's angle", radians);
        }
    }

    /** Runs from a centre out to an ellipse. Both are in fractions of the box, from its lower-left corner. */
    public record RadialGradient(float centerX, float centerY, float radiusX, float radiusY, int from, int to)
            implements Gradient {
        /** Refuses a negative radius, or a number that is not finite, with an {@link IllegalArgumentException}. */
        public RadialGradient {
            requireLength("A gradient's radius", Math.min(radiusX, radiusY));
            requireFinite("A gradient's centre and radius", centerX + centerY + radiusX + radiusY);
        }
    }

    /** Returns this style with one radius for all four {@link Corners}. */
    public BoxStyle withCornerRadius(float radius) {
        return withCornerRadii(radius, radius, radius, radius);
    }

    /** Returns this style with a radius for each of the {@link Corners}, clockwise as in CSS. */
    public BoxStyle withCornerRadii(float topLeft, float topRight, float bottomRight, float bottomLeft) {
        return new BoxStyle(new Corners(topLeft, topRight, bottomRight, bottomLeft), border, gradient, shadow);
    }

    /** Returns this style with a {@link Border}, or with none for a width of 0. */
    public BoxStyle withBorder(float width, int color) {
        return new BoxStyle(corners, new Border(width, color), gradient, shadow);
    }

    /** Returns this style with another gradient, or none. */
    public BoxStyle withGradient(@Nullable Gradient newGradient) {
        return new BoxStyle(corners, border, newGradient, shadow);
    }

    /** See {@link LinearGradient}. */
    public BoxStyle withLinearGradient(float radians, int from, int to) {
        return withGradient(new LinearGradient(radians, from, to));
    }

    /** Returns this style with a gradient from the top edge to the bottom one. */
    public BoxStyle withVerticalGradient(int top, int bottom) {
        return withLinearGradient((float) -Math.PI / 2, top, bottom);
    }

    /** Returns this style with a gradient from the centre to the middle of each edge. */
    public BoxStyle withRadialGradient(int inner, int outer) {
        return withGradient(new RadialGradient(0.5f, 0.5f, 0.5f, 0.5f, inner, outer));
    }

    /** See {@link DropShadow}. Y is up, so a shadow falls with a negative {@code offsetY}. */
    public BoxStyle withShadow(float offsetX, float offsetY, float blur, int color) {
        return withShadow(offsetX, offsetY, blur, 0, color);
    }

    /**
     * Returns this style with a {@link DropShadow} that is larger than the box by {@code spread}, or smaller if
     * that is negative.
     */
    public BoxStyle withShadow(float offsetX, float offsetY, float blur, float spread, int color) {
        return new BoxStyle(corners, border, gradient, new DropShadow(offsetX, offsetY, blur, spread, color));
    }

    private static void requireLength(String subject, float value) {
        if (!(value >= 0)) {
            throw new IllegalArgumentException(subject + " must be 0 or more, not " + value);
        }
    }
}
