package dev.gesso.testing;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Geometry of convex polygons, for checking what may be reordered or culled. */
final class Polygons {
    /** An overlap thinner than this many pixels is rounding. */
    private static final float TOLERANCE = 0.03f;

    private Polygons() {}

    static boolean overlap(List<Vector2f> first, List<Vector2f> second) {
        return !separated(first, second, 1, 0)
                && !separated(first, second, 0, 1)
                && !edgeSeparates(first, second)
                && !edgeSeparates(second, first);
    }

    /** Returns the part of a polygon that a matrix takes into a rectangle, given by its edges and grown by some slack. */
    static List<Vector3f> cut(List<Vector3f> polygon, Matrix4f toRect, List<Float> edges, float slack) {
        List<Vector3f> kept = polygon;
        for (int edge = 0; edge < 4; edge++) {
            List<Vector3f> points = kept;
            kept = new ArrayList<>();
            for (int i = 0; i < points.size(); i++) {
                Vector3f from = points.get(i);
                Vector3f to = points.get((i + 1) % points.size());
                float fromDepth = depthInside(from, toRect, edges, edge) + slack;
                float toDepth = depthInside(to, toRect, edges, edge) + slack;
                if (fromDepth > 0) {
                    kept.add(from);
                }
                if ((fromDepth > 0) != (toDepth > 0)) {
                    kept.add(from.lerp(to, fromDepth / (fromDepth - toDepth), new Vector3f()));
                }
            }
        }
        return kept;
    }

    private static float depthInside(Vector3f point, Matrix4f toRect, List<Float> edges, int edge) {
        float beyond = toRect.transformPosition(point, new Vector3f()).get(edge % 2) - edges.get(edge);
        return edge < 2 ? beyond : -beyond;
    }

    private static boolean edgeSeparates(List<Vector2f> first, List<Vector2f> second) {
        for (int i = 0; i < first.size(); i++) {
            Vector2f edge = new Vector2f(first.get((i + 1) % first.size())).sub(first.get(i));
            if (edge.length() > 0 && separated(first, second, -edge.y / edge.length(), edge.x / edge.length())) {
                return true;
            }
        }
        return false;
    }

    private static boolean separated(List<Vector2f> first, List<Vector2f> second, float x, float y) {
        return Math.min(reach(first, x, y), reach(second, x, y)) + Math.min(reach(first, -x, -y), reach(second, -x, -y))
                < TOLERANCE;
    }

    private static float reach(List<Vector2f> polygon, float x, float y) {
        float furthest = Float.NEGATIVE_INFINITY;
        for (Vector2f point : polygon) {
            furthest = Math.max(furthest, point.x * x + point.y * y);
        }
        return furthest;
    }
}
