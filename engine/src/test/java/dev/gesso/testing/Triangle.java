package dev.gesso.testing;

import static org.assertj.core.api.Assertions.fail;

import dev.gesso.material.BlendMode;
import dev.gesso.texture.Texture;
import java.util.List;
import org.joml.Vector4f;

/**
 * One triangle as the rasteriser would get it.
 *
 * @param uvLimits what sampling is clamped to, as (uMin, vMin, uMax, vMax), with 0 for an axis that is not clamped
 */
public record Triangle(List<Corner> corners, Texture texture, Vector4f uvLimits, BlendMode blendMode) {
    /**
     * A vertex in pixels.
     *
     * @param color red, green, blue and alpha from 0 to 1, with tint and group alpha applied
     * @param extras the 20 floats of the extra channels
     */
    public record Corner(float x, float y, float u, float v, Vector4f color, List<Float> extras) {
        boolean matches(Corner other) {
            return near(x, other.x)
                    && near(y, other.y)
                    && Math.abs(u - other.u) < 1e-5
                    && Math.abs(v - other.v) < 1e-5
                    && color.equals(other.color, 1e-4f)
                    && extras.equals(other.extras);
        }

        private static boolean near(float a, float b) {
            return Math.abs(a - b) <= 0.02 + 1e-4 * Math.abs(a);
        }
    }

    /** Fails unless both lists draw the same triangles in the same order, whichever corner each starts from. */
    public static void assertSame(List<Triangle> actual, List<Triangle> expected) {
        for (int i = 0; i < Math.min(actual.size(), expected.size()); i++) {
            if (!actual.get(i).matches(expected.get(i))) {
                fail("Triangle %d of %d is%n%s%nbut should be%n%s", i, actual.size(), actual.get(i), expected.get(i));
            }
        }
        if (actual.size() != expected.size()) {
            fail("%d triangles are drawn, but %d should be", actual.size(), expected.size());
        }
    }

    private boolean matches(Triangle other) {
        if (texture != other.texture || blendMode != other.blendMode || !uvLimits.equals(other.uvLimits, 1e-6f)) {
            return false;
        }
        for (int turn = 0; turn < 3; turn++) {
            if (corners.get(0).matches(other.corners.get(turn))
                    && corners.get(1).matches(other.corners.get((turn + 1) % 3))
                    && corners.get(2).matches(other.corners.get((turn + 2) % 3))) {
                return true;
            }
        }
        return false;
    }
}
