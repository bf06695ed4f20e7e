package dev.gesso.scene;

import org.joml.Matrix4f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Decides whether the host's world hides a point of a canvas, by the host's {@link RayLength}. */
final class Walls {
    /** Keeps rounding from putting a canvas behind the wall that it lies on. */
    private static final float SLACK = 1.0001f;

    @Nullable RayLength rayLength;

    private final Matrix4f matrix = new Matrix4f();
    private final Vector4f point = new Vector4f();
    private float screenX;
    private float screenY;

    // The host's last answer for this pixel, which may have cost it a physics query.
    private @Nullable Camera asked;
    private float length;

    void aimAt(float x, float y) {
        screenX = x;
        screenY = y;
        asked = null;
    }

    /** Returns whether a wall is in front of a point of a node's plane, which must be the one that shows at the pixel. */
    boolean hide(Node node, float x, float y) {
        if (rayLength == null
                || node.canvas == null
                || !(node.canvas.rootCanvas().renderMode() instanceof RenderMode.Projected mode)
                || (mode instanceof RenderMode.ScreenSpace && !mode.depthTest())) {
            return false;
        }
        if (asked != mode.camera()) {
            asked = mode.camera();
            length = ask(rayLength, mode.camera(), node);
        }
        return distanceTo(node, x, y, mode) > length * SLACK;
    }

    private float ask(RayLength host, Camera camera, Node node) {
        try {
            return host.at(camera, screenX, screenY);
        } catch (Throwable failure) {
            node.ui.problems.error(node, "The RayLength failed", failure);
            return Float.POSITIVE_INFINITY;
        }
    }

    private float distanceTo(Node node, float x, float y, RenderMode.Projected mode) {
        Camera camera = mode.camera();
        point.set(x, y, 0, 1).mul(node.localToScreen(matrix));
        point.mul(camera.lens
                .viewToScreen(node.ui.screenWidth(), node.ui.screenHeight(), matrix)
                .invert());
        // For a canvas in the world w is 1 but for rounding, which dividing would only spread.
        point.div(mode instanceof RenderMode.WorldSpace ? 1 : point.w).w = 0;
        return camera.lens.projection.m23() == 0 ? Math.abs(point.z) : point.length();
    }
}
