package dev.gesso.inspector;

import dev.gesso.scene.Node;
import org.joml.Matrix4f;

/** Takes points of one of the application's nodes to the inspector's units, from the screen's lower-left corner. */
final class Projection {
    /** What lies farther off the screen than this is too near a camera's plane to be drawn by. */
    private static final float FARTHEST = 1e7f;

    float x;
    float y;

    private final Matrix4f toScreen = new Matrix4f();
    private float scale = 1;

    Projection from(Node node) {
        node.localToScreen(toScreen);
        scale = node.ui().contentScale();
        return this;
    }

    /** Moves the origin within the node's plane. */
    void shift(float byX, float byY) {
        toScreen.translate(byX, byY, 0);
    }

    /** Sets {@link #x} and {@link #y}, and returns false if the point cannot be shown. */
    boolean project(float localX, float localY) {
        Matrix4f m = toScreen;
        float w = scale * (m.m03() * localX + m.m13() * localY + m.m33());
        x = (m.m00() * localX + m.m10() * localY + m.m30()) / w;
        y = (m.m01() * localX + m.m11() * localY + m.m31()) / w;
        return w > 0 && Math.abs(x) < FARTHEST && Math.abs(y) < FARTHEST;
    }

    /** Projects one of a rect's four corners, which go round anticlockwise from the lower left. */
    boolean projectCorner(Node rect, int corner) {
        return project(corner == 1 || corner == 2 ? rect.xMax() : rect.xMin(), corner < 2 ? rect.yMin() : rect.yMax());
    }
}
