package dev.gesso.examples.gallery.art;

/** A region of the plane, as the distance to its edge: negative inside. */
@FunctionalInterface
interface Shape {
    Shape EVERYWHERE = (x, y) -> -1;

    double distance(double x, double y);

    static Shape circle(double centerX, double centerY, double radius) {
        return (x, y) -> length(x - centerX, y - centerY) - radius;
    }

    static Shape box(double centerX, double centerY, double halfWidth, double halfHeight, double radius) {
        return (x, y) -> {
            double across = Math.abs(x - centerX) - halfWidth + radius;
            double up = Math.abs(y - centerY) - halfHeight + radius;
            return length(Math.max(across, 0), Math.max(up, 0)) + Math.min(Math.max(across, up), 0) - radius;
        };
    }

    /** A stroke with round ends. */
    static Shape line(double x0, double y0, double x1, double y1, double radius) {
        return polygon(x0, y0, x1, y1).grown(radius);
    }

    /** Takes an x and a y for each corner. */
    static Shape polygon(double... corners) {
        return (x, y) -> {
            double nearest = Double.MAX_VALUE;
            boolean inside = false;
            for (int to = 0, from = corners.length - 2; to < corners.length; from = to, to += 2) {
                double edgeX = corners[to] - corners[from];
                double edgeY = corners[to + 1] - corners[from + 1];
                double dx = x - corners[from];
                double dy = y - corners[from + 1];
                double along = Math.max(0, Math.min(1, (dx * edgeX + dy * edgeY) / (edgeX * edgeX + edgeY * edgeY)));
                nearest = Math.min(nearest, length(dx - along * edgeX, dy - along * edgeY));
                inside ^= (corners[from + 1] > y) != (corners[to + 1] > y) && dx < edgeX * dy / edgeY;
            }
            return inside ? -nearest : nearest;
        };
    }

    static Shape star(int points, double outerRadius, double innerRadius) {
        double[] corners = new double[4 * points];
        for (int i = 0; i < 2 * points; i++) {
            double radius = i % 2 == 0 ? outerRadius : innerRadius;
            corners[2 * i] = radius * Math.sin(i * Math.PI / points);
            corners[2 * i + 1] = radius * Math.cos(i * Math.PI / points);
        }
        return polygon(corners);
    }

    static Shape below(double level) {
        return (x, y) -> y - level;
    }

    static Shape rightOf(double edge) {
        return (x, y) -> edge - x;
    }

    default Shape plus(Shape other) {
        return (x, y) -> Math.min(distance(x, y), other.distance(x, y));
    }

    default Shape minus(Shape other) {
        return (x, y) -> Math.max(distance(x, y), -other.distance(x, y));
    }

    default Shape within(Shape other) {
        return (x, y) -> Math.max(distance(x, y), other.distance(x, y));
    }

    default Shape grown(double margin) {
        return (x, y) -> distance(x, y) - margin;
    }

    /** A band along the inside of the edge. */
    default Shape rim(double width) {
        return minus(grown(-width));
    }

    default Shape moved(double right, double up) {
        return (x, y) -> distance(x - right, y - up);
    }

    default Shape turned(double radians) {
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        return (x, y) -> distance(cos * x + sin * y, cos * y - sin * x);
    }

    /** The right half, and its reflection on the left. */
    default Shape mirrored() {
        return (x, y) -> distance(Math.abs(x), y);
    }

    /** Several times as fast as {@code Math.hypot}. */
    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
