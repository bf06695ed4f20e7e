package dev.gesso.inspector;

import dev.gesso.scene.Node;
import org.joml.Matrix4f;
import org.joml.Vector2f;

/** Takes points of one of the application's nodes to the inspector's units, from the screen's lower-left corner. */
final class Projection {
    /** A point that lands farther off the screen than this is too near the camera's plane to be projected accurately. */
    private static final float FARTHEST = 1e7f;

    float x;
    float y;

    // The last rect's corners, anticlockwise from its lower left, and the upright box round them.
    final Vector2f[] corners = {new Vector2f(), new Vector2f(), new Vector2f(), new Vector2f()};
    final Vector2f min = new Vector2f();
    final Vector2f max = new Vector2f();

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

    /** Sets the {@link #corners} and their box, and returns false if any cannot be shown. */
    boolean projectRect(Node rect) {
        min.set(Float.POSITIVE_INFINITY);
        max.set(Float.NEGATIVE_INFINITY);
        for (int i = 0; i < 4; i++) {
            if (!project(i == 1 || i == 2 ? rect.xMax() : rect.xMin(), i < 2 ? rect.yMin() : rect.yMax())) {
                return false;
            }
            min.min(corners[i].set(x, y));
            max.max(corners[i]);
        }
        return true;
    }
}
