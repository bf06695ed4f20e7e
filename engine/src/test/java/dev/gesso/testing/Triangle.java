package dev.gesso.testing;

import static org.assertj.core.api.Assertions.fail;

import dev.gesso.material.BlendMode;
import dev.gesso.texture.Texture;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import org.joml.Vector2f;
import org.joml.Vector4f;

/** One triangle as the rasteriser would get it. */
public record Triangle(List<Corner> corners, Paint paint) {
    /**
     * A vertex in pixels.
     *
     * @param color red, green, blue and alpha from 0 to 1, with tint and group alpha applied
     * @param extras the 20 floats of the extra channels
     * @param inClips where it is in each clip's coordinates
     */
    public record Corner(
            float x,
            float y,
            float depth,
            float u,
            float v,
            Vector4f color,
            List<Float> extras,
            List<Vector2f> inClips) {
        /** What is close to a camera or behind it is divided by this, so that it can still be compared. */
        private static final float MIN_W = 0.25f;

        /** Takes {@code (x, y, depth, 1) * w}. */
        Corner(Vector4f at, float u, float v, Vector4f color, List<Float> extras, List<Vector2f> inClips) {
            this(divide(at.x, at), divide(at.y, at), divide(at.z, at), u, v, color, extras, inClips);
        }

        private static float divide(float value, Vector4f at) {
            return value / Math.max(at.w, MIN_W);
        }

        boolean matches(Corner other) {
            for (int i = 0; i < inClips.size() && i < other.inClips.size(); i++) {
                if (!near(inClips.get(i).x, other.inClips.get(i).x)
                        || !near(inClips.get(i).y, other.inClips.get(i).y)) {
                    return false;
                }
            }
            return near(x, other.x)
                    && near(y, other.y)
                    && Math.abs(depth - other.depth) < 1e-3
                    && Math.abs(u - other.u) < 1e-5
                    && Math.abs(v - other.v) < 1e-5
                    && color.equals(other.color, 1e-4f)
                    && extras.equals(other.extras);
        }

        private static boolean near(float a, float b) {
            return Math.abs(a - b) <= 0.02 + 1e-4 * Math.abs(a);
        }
    }

    public Texture texture() {
        return paint.textures().get(0);
    }

    public BlendMode blendMode() {
        return paint.blendMode();
    }

    /**
     * Fails unless both lists paint the same picture: they hold the same triangles, whichever corner each starts from, and any
     * two that overlap come in the same order.
     */
    @SuppressWarnings("JdkObsolete") // Matches are removed from near the front.
    public static void assertSame(List<Triangle> actual, List<Triangle> expected) {
        IdentityHashMap<Paint, Paint> matchedPaints = new IdentityHashMap<>();
        LinkedList<Triangle> waiting = new LinkedList<>(expected);
        for (int i = 0; i < actual.size(); i++) {
            Triangle drawn = actual.get(i);
            for (ListIterator<Triangle> candidates = waiting.listIterator(); ; ) {
                if (!candidates.hasNext()) {
                    fail(
                            "Triangle %d of %d should not be drawn:%n%s%nNext would be%n%s",
                            i, actual.size(), drawn, waiting.peek());
                }
                Triangle candidate = candidates.next();
                if (drawn.matches(candidate, matchedPaints)) {
                    candidates.remove();
                    break;
                }
                if (Polygons.overlap(drawn.outline(), candidate.outline())) {
                    fail(
                            "Triangle %d of %d is%n%s%nbut this should come first:%n%s",
                            i, actual.size(), drawn, candidate);
                }
            }
        }
        if (!waiting.isEmpty()) {
            fail(
                    "%d triangles are drawn, but %d should be; one is%n%s",
                    actual.size(), expected.size(), waiting.peek());
        }
    }

    /** @param matchedPaints remembers comparisons, which masks make slow; may be null */
    @SuppressWarnings("ReferenceEquality")
    boolean matches(Triangle other, IdentityHashMap<Paint, Paint> matchedPaints) {
        boolean sameCorners = false;
        for (int turn = 0; turn < 3 && !sameCorners; turn++) {
            sameCorners = corners.get(0).matches(other.corners.get(turn))
                    && corners.get(1).matches(other.corners.get((turn + 1) % 3))
                    && corners.get(2).matches(other.corners.get((turn + 2) % 3));
        }
        if (!sameCorners || (matchedPaints != null && matchedPaints.get(paint) == other.paint)) {
            return sameCorners;
        }
        boolean samePaint = paint.matches(other.paint);
        if (samePaint && matchedPaints != null) {
            matchedPaints.put(paint, other.paint);
        }
        return samePaint;
    }

    private List<Vector2f> outline() {
        return List.of(point(0), point(1), point(2));
    }

    private Vector2f point(int corner) {
        return new Vector2f(corners.get(corner).x, corners.get(corner).y);
    }
}
