package dev.gesso.font.internal.paint;

import org.joml.Vector2fc;
import org.joml.Vector4f;

/** A colour for every point. The gradients are those of the OpenType specification's COLR chapter. */
@FunctionalInterface
interface Brush {
    /** Writes the premultiplied colour at a point. */
    void colorAt(float x, float y, Vector4f result);

    static Brush solid(Vector4f color) {
        return (x, y, result) -> result.set(color);
    }

    /** Runs from point 0 to point 1, and is constant along the direction from point 0 to point 2. */
    static Brush linear(ColorLine colors, Vector2fc point0, Vector2fc point1, Vector2fc point2) {
        float x0 = point0.x();
        float y0 = point0.y();
        float normalX = point2.y() - y0;
        float normalY = x0 - point2.x();
        float length = (point1.x() - x0) * normalX + (point1.y() - y0) * normalY;
        return (x, y, result) -> colors.colorAt(((x - x0) * normalX + (y - y0) * normalY) / length, result);
    }

    /** Moves a circle from one centre and radius to another, and beyond. A point takes the last circle through it. */
    static Brush radial(ColorLine colors, Vector2fc center0, float radius0, Vector2fc center1, float radius1) {
        double moveX = center1.x() - center0.x();
        double moveY = center1.y() - center0.y();
        double growth = radius1 - radius0;
        double a = moveX * moveX + moveY * moveY - growth * growth;
        return (x, y, result) -> {
            // The circle at t passes through the point where a t^2 - 2 b t + c = 0.
            double fromX = x - center0.x();
            double fromY = y - center0.y();
            double b = fromX * moveX + fromY * moveY + radius0 * growth;
            double c = fromX * fromX + fromY * fromY - (double) radius0 * radius0;
            double halfGap = a == 0 ? 0 : Math.sqrt(b * b - a * c) / Math.abs(a);
            double middle = a == 0 ? c / (2 * b) : b / a;
            double t = radius0 + (middle + halfGap) * growth >= 0 ? middle + halfGap : middle - halfGap;
            colors.colorAt(radius0 + t * growth >= 0 ? (float) t : Float.NaN, result);
        };
    }

    /** Turns round a centre. Angles are radians, anticlockwise from the x axis. */
    static Brush sweep(ColorLine colors, Vector2fc center, float start, float end) {
        // Equal angles make a sharp change from the first colour to the last.
        float span = end == start ? 1e-6f : end - start;
        return (x, y, result) -> {
            double angle = Math.atan2(y - center.y(), x - center.x());
            colors.colorAt((float) ((angle < 0 ? angle + 2 * Math.PI : angle) - start) / span, result);
        };
    }
}
