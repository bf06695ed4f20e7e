package dev.gesso.internal.util;

import org.joml.Matrix3x2fc;
import org.joml.Matrix4fc;

/** A mutable axis-aligned box, which may be empty or hold everything. A transformed box encloses the exact result. */
public final class Bounds {
    private static final float FAR = Float.POSITIVE_INFINITY;

    public float xMin = FAR;
    public float yMin = FAR;
    public float xMax = -FAR;
    public float yMax = -FAR;

    /** Starts empty. */
    public Bounds() {}

    public Bounds(float left, float bottom, float right, float top) {
        set(left, bottom, right, top);
    }

    public void set(float left, float bottom, float right, float top) {
        xMin = left;
        yMin = bottom;
        xMax = right;
        yMax = top;
    }

    public void set(Bounds other) {
        set(other.xMin, other.yMin, other.xMax, other.yMax);
    }

    public void setEmpty() {
        set(FAR, FAR, -FAR, -FAR);
    }

    public void setEverything() {
        set(-FAR, -FAR, FAR, FAR);
    }

    /** A single point is not empty. */
    public boolean isEmpty() {
        return xMin > xMax;
    }

    public float area() {
        return isEmpty() ? 0 : (xMax - xMin) * (yMax - yMin);
    }

    public float longerSide() {
        return isEmpty() ? 0 : Math.max(xMax - xMin, yMax - yMin);
    }

    public boolean isSame(Bounds other) {
        return xMin == other.xMin && yMin == other.yMin && xMax == other.xMax && yMax == other.yMax;
    }

    /** The left and bottom edges are inside and the others are not, so boxes side by side share no point. */
    public boolean holds(float x, float y) {
        return x >= xMin && x < xMax && y >= yMin && y < yMax;
    }

    /** Returns whether the box holds a point once its corners are rounded, by at most half its shorter side. */
    public boolean holdsRounded(float x, float y, float cornerRadius) {
        return holds(x, y) && (cornerRadius == 0 || holdsRounded(xMin, yMin, xMax, yMax, cornerRadius, x, y));
    }

    /** Returns whether a rounded rectangle holds a point, counting all four edges as inside. */
    public static boolean holdsRounded(
            float left, float bottom, float right, float top, float cornerRadius, float x, float y) {
        float radius = Math.min(cornerRadius, Math.min(right - left, top - bottom) / 2);
        float intoCornerX = Math.max(0, radius - Math.min(x - left, right - x));
        float intoCornerY = Math.max(0, radius - Math.min(y - bottom, top - y));
        return radius >= 0 && intoCornerX * intoCornerX + intoCornerY * intoCornerY <= radius * radius;
    }

    public void include(float x, float y) {
        set(Math.min(xMin, x), Math.min(yMin, y), Math.max(xMax, x), Math.max(yMax, y));
    }

    public void include(Bounds other) {
        set(
                Math.min(xMin, other.xMin),
                Math.min(yMin, other.yMin),
                Math.max(xMax, other.xMax),
                Math.max(yMax, other.yMax));
    }

    /** Keeps what lies in both boxes, and becomes empty unless that has an area. */
    public void intersect(float left, float bottom, float right, float top) {
        set(Math.max(xMin, left), Math.max(yMin, bottom), Math.min(xMax, right), Math.min(yMax, top));
        if (!(xMin < xMax && yMin < yMax)) {
            setEmpty();
        }
    }

    public void intersect(Bounds other) {
        intersect(other.xMin, other.yMin, other.xMax, other.yMax);
    }

    /** Returns whether the boxes share an area; touching is not enough. */
    public boolean overlaps(Bounds other) {
        return overlaps(other.xMin, other.yMin, other.xMax, other.yMax);
    }

    public boolean overlaps(float left, float bottom, float right, float top) {
        return left < xMax && xMin < right && bottom < yMax && yMin < top;
    }

    /**
     * Returns false if the box lies wholly beyond one side of the screen, or the near or far plane.
     *
     * @param toScreen takes a point to {@code (pixelX, pixelY, depth, 1) * w}
     */
    public boolean isInView(Matrix4fc toScreen, int width, int height) {
        int beyond = ~0;
        for (int corner = 0; corner < 4; corner++) {
            float x = corner < 2 ? xMin : xMax;
            float y = corner % 2 == 0 ? yMin : yMax;
            float w = toScreen.m03() * x + toScreen.m13() * y + toScreen.m33();
            beyond &= sidesBeyond(toScreen.m00() * x + toScreen.m10() * y + toScreen.m30(), width * w)
                    | (sidesBeyond(toScreen.m01() * x + toScreen.m11() * y + toScreen.m31(), height * w) << 2)
                    | (sidesBeyond(toScreen.m02() * x + toScreen.m12() * y + toScreen.m32(), w) << 4);
        }
        return beyond == 0;
    }

    /** Returns a bit for each end of a range from 0 that a value lies beyond. */
    private static int sidesBeyond(float value, float max) {
        return (value < 0 ? 1 : 0) | (value > max ? 2 : 0);
    }

    public boolean isFinite() {
        return Float.isFinite((xMax - xMin) + (yMax - yMin));
    }

    public void translate(float x, float y) {
        set(xMin + x, yMin + y, xMax + x, yMax + y);
    }

    public void transform(Matrix3x2fc matrix) {
        transform(matrix.m00(), matrix.m01(), matrix.m10(), matrix.m11(), matrix.m20(), matrix.m21());
    }

    public void transform(float m00, float m01, float m10, float m11, float x, float y) {
        if (isEmpty()) {
            return;
        }
        set(
                x + Math.min(m00 * xMin, m00 * xMax) + Math.min(m10 * yMin, m10 * yMax),
                y + Math.min(m01 * xMin, m01 * xMax) + Math.min(m11 * yMin, m11 * yMax),
                x + Math.max(m00 * xMin, m00 * xMax) + Math.max(m10 * yMin, m10 * yMax),
                y + Math.max(m01 * xMin, m01 * xMax) + Math.max(m11 * yMin, m11 * yMax));
        if (!isFinite()) {
            setEverything();
        }
    }

    /** Applies a transform's inverse. One that has none gives everything. */
    public void untransform(float m00, float m01, float m10, float m11, float x, float y) {
        if (!isEmpty()) {
            float scale = 1 / (m00 * m11 - m01 * m10);
            set(xMin - x, yMin - y, xMax - x, yMax - y);
            transform(m11 * scale, -m01 * scale, -m10 * scale, m00 * scale, 0, 0);
        }
    }
}
