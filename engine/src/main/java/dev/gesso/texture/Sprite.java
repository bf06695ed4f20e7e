package dev.gesso.texture;

/**
 * An immutable rectangle of a texture, with the borders that a sliced image keeps unstretched.
 *
 * <pre>{@code
 * Sprite panel = Sprite.of(atlas, 0, 0, 48, 48).withBorder(12, 12, 12, 12);
 * }</pre>
 */
public final class Sprite {
    private static final float DEFAULT_PIXELS_PER_UNIT = 100;

    private final Texture texture;
    private final float u0;
    private final float v0;
    private final float u1;
    private final float v1;
    private final float innerU0;
    private final float innerV0;
    private final float innerU1;
    private final float innerV1;
    private final float width;
    private final float height;
    private final float borderLeft;
    private final float borderBottom;
    private final float borderRight;
    private final float borderTop;
    private final float pixelsPerUnit;

    private Sprite(Texture texture, float x, float y, float width, float height) {
        this.texture = texture;
        this.u0 = x / texture.width();
        this.v0 = y / texture.height();
        this.u1 = (x + width) / texture.width();
        this.v1 = (y + height) / texture.height();
        this.innerU0 = u0;
        this.innerV0 = v0;
        this.innerU1 = u1;
        this.innerV1 = v1;
        this.width = width;
        this.height = height;
        this.borderLeft = 0;
        this.borderBottom = 0;
        this.borderRight = 0;
        this.borderTop = 0;
        this.pixelsPerUnit = DEFAULT_PIXELS_PER_UNIT;
    }

    private Sprite(Sprite area, float left, float bottom, float right, float top, float pixelsPerUnit) {
        this.texture = area.texture;
        this.u0 = area.u0;
        this.v0 = area.v0;
        this.u1 = area.u1;
        this.v1 = area.v1;
        this.innerU0 = u0 + left / texture.width();
        this.innerV0 = v0 + bottom / texture.height();
        this.innerU1 = u1 - right / texture.width();
        this.innerV1 = v1 - top / texture.height();
        this.width = area.width;
        this.height = area.height;
        this.borderLeft = left;
        this.borderBottom = bottom;
        this.borderRight = right;
        this.borderTop = top;
        this.pixelsPerUnit = pixelsPerUnit;
    }

    /** Returns a sprite of the whole texture. */
    public static Sprite of(Texture texture) {
        return of(texture, 0, 0, texture.width(), texture.height());
    }

    /** Returns a sprite of part of a texture, in pixels from its <em>lower</em>-left corner. */
    public static Sprite of(Texture texture, float x, float y, float width, float height) {
        boolean inside = x >= 0 && y >= 0 && x + width <= texture.width() && y + height <= texture.height();
        if (!(inside && width > 0 && height > 0)) {
            throw new IllegalArgumentException("A sprite of %sx%s at (%s, %s) is empty or reaches outside %s"
                    .formatted(width, height, x, y, texture));
        }
        return new Sprite(texture, x, y, width, height);
    }

    /** Returns this sprite with other borders, in pixels. */
    public Sprite withBorder(float left, float bottom, float right, float top) {
        if (!(left >= 0 && bottom >= 0 && right >= 0 && top >= 0 && left + right <= width && bottom + top <= height)) {
            throw new IllegalArgumentException("The borders (%s, %s, %s, %s) are negative or do not fit %s"
                    .formatted(left, bottom, right, top, this));
        }
        return new Sprite(this, left, bottom, right, top, pixelsPerUnit);
    }

    /**
     * Returns this sprite at another density. At the default of 100, which is also a canvas's reference, one pixel is
     * one UI unit; art drawn at twice the size takes 200.
     */
    public Sprite withPixelsPerUnit(float density) {
        if (!(density > 0 && Float.isFinite(density))) {
            throw new IllegalArgumentException("pixelsPerUnit must be positive and finite, not " + density);
        }
        return new Sprite(this, borderLeft, borderBottom, borderRight, borderTop, density);
    }

    public Texture texture() {
        return texture;
    }

    /** Returns the width in pixels. */
    public float width() {
        return width;
    }

    /** Returns the height in pixels. */
    public float height() {
        return height;
    }

    /** Returns the texture coordinate of the left edge. */
    public float u0() {
        return u0;
    }

    /** Returns the texture coordinate of the bottom edge. */
    public float v0() {
        return v0;
    }

    /** Returns the texture coordinate of the right edge. */
    public float u1() {
        return u1;
    }

    /** Returns the texture coordinate of the top edge. */
    public float v1() {
        return v1;
    }

    /** Returns the texture coordinate at which the left border meets the centre. */
    public float innerU0() {
        return innerU0;
    }

    /** Returns the texture coordinate at which the bottom border meets the centre. */
    public float innerV0() {
        return innerV0;
    }

    /** Returns the texture coordinate at which the right border meets the centre. */
    public float innerU1() {
        return innerU1;
    }

    /** Returns the texture coordinate at which the top border meets the centre. */
    public float innerV1() {
        return innerV1;
    }

    public float borderLeft() {
        return borderLeft;
    }

    public float borderBottom() {
        return borderBottom;
    }

    public float borderRight() {
        return borderRight;
    }

    public float borderTop() {
        return borderTop;
    }

    public boolean hasBorder() {
        return borderLeft + borderBottom + borderRight + borderTop > 0;
    }

    public float pixelsPerUnit() {
        return pixelsPerUnit;
    }

    @Override
    public String toString() {
        return "Sprite[" + width + "x" + height + " of " + texture + "]";
    }
}
