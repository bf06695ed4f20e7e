package dev.gesso.font.internal.paint;

import org.joml.Matrix3x2fc;
import org.joml.Vector2f;

/** An upright rectangle. */
record Bounds(float xMin, float yMin, float xMax, float yMax) {
    static final Bounds EMPTY = new Bounds(0, 0, 0, 0);

    boolean isEmpty() {
        return !(xMin < xMax && yMin < yMax);
    }

    float area() {
        return isEmpty() ? 0 : (xMax - xMin) * (yMax - yMin);
    }

    float longerSide() {
        return Math.max(xMax - xMin, yMax - yMin);
    }

    Bounds union(Bounds other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return new Bounds(
                Math.min(xMin, other.xMin),
                Math.min(yMin, other.yMin),
                Math.max(xMax, other.xMax),
                Math.max(yMax, other.yMax));
    }

    Bounds intersection(Bounds other) {
        return new Bounds(
                Math.max(xMin, other.xMin),
                Math.max(yMin, other.yMin),
                Math.min(xMax, other.xMax),
                Math.min(yMax, other.yMax));
    }

    /** Returns the smallest rectangle round this one once it is transformed. */
    Bounds transformed(Matrix3x2fc by) {
        Vector2f center = by.transformPosition(new Vector2f(xMin + xMax, yMin + yMax).mul(0.5f));
        Vector2f across =
                by.transformDirection(new Vector2f((xMax - xMin) / 2, 0)).absolute();
        Vector2f reach = by.transformDirection(new Vector2f(0, (yMax - yMin) / 2))
                .absolute()
                .add(across);
        return new Bounds(center.x - reach.x, center.y - reach.y, center.x + reach.x, center.y + reach.y);
    }
}
