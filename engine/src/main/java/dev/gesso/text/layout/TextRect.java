package dev.gesso.text.layout;

import dev.gesso.texture.Sprite;
import org.jspecify.annotations.Nullable;

/** A rectangle of laid-out text, in UI units from the lower left of its box. */
public final class TextRect {
    private float xMin;
    private float yMin;
    private float xMax;
    private float yMax;
    long color = OptionalColor.NONE;

    @Nullable Sprite sprite;

    TextRect() {}

    /** Returns the left edge. */
    public float xMin() {
        return xMin;
    }

    /** Returns the bottom edge. */
    public float yMin() {
        return yMin;
    }

    /** Returns the right edge. */
    public float xMax() {
        return xMax;
    }

    /** Returns the top edge. */
    public float yMax() {
        return yMax;
    }

    /** Returns the distance from the left edge to the right one. */
    public float width() {
        return xMax - xMin;
    }

    /** Returns the distance from the bottom edge to the top one. */
    public float height() {
        return yMax - yMin;
    }

    /** Returns the colour of the span that an underline or sprite is in, or the one given if the span has none. */
    public int colorOr(int inherited) {
        return OptionalColor.or(color, inherited);
    }

    /** Returns the sprite to draw here, or null if this is not an inline sprite. */
    public @Nullable Sprite sprite() {
        return sprite;
    }

    @Override
    public String toString() {
        return "TextRect[(%s, %s) to (%s, %s)]".formatted(xMin, yMin, xMax, yMax);
    }

    TextRect set(float xMin, float yMin, float xMax, float yMax) {
        this.xMin = xMin;
        this.yMin = yMin;
        this.xMax = xMax;
        this.yMax = yMax;
        return this;
    }
}
