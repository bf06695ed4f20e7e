package dev.gesso.scene;

import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector2f;

/** Takes points between a node's plane and the screen, as the vertex shader does. */
final class ScreenMapping {
    private final Transforms transforms;
    private final Matrix4x3f toWorld = new Matrix4x3f();
    private final Matrix4f toScreen = new Matrix4f();

    ScreenMapping(Transforms transforms) {
        this.transforms = transforms;
    }

    Matrix4f localToScreen(Node node, Matrix4f dest) {
        dest.set(transforms.localToWorld(node, toWorld)).m02(0).m12(0).m32(0);
        return dest.m20(0).m21(0).m22(1).m23(0).determineProperties();
    }

    boolean localToScreen(Node node, float x, float y, Vector2f dest) {
        Matrix4f m = localToScreen(node, toScreen);
        float w = m.m03() * x + m.m13() * y + m.m33();
        return w > 0 && divide(m.m00() * x + m.m10() * y + m.m30(), m.m01() * x + m.m11() * y + m.m31(), w, dest);
    }

    boolean screenToLocal(Node node, float x, float y, Vector2f dest) {
        Matrix4f m = localToScreen(node, toScreen);
        // The pixel's column and its row are each a line in the node's plane. The point is where they cross.
        double columnX = m.m00() - (double) x * m.m03();
        double columnY = m.m10() - (double) x * m.m13();
        double columnW = m.m30() - (double) x * m.m33();
        double rowX = m.m01() - (double) y * m.m03();
        double rowY = m.m11() - (double) y * m.m13();
        double rowW = m.m31() - (double) y * m.m33();
        double localX = columnY * rowW - columnW * rowY;
        double localY = columnW * rowX - columnX * rowW;
        double scale = columnX * rowY - columnY * rowX;
        double w = (m.m03() * localX + m.m13() * localY) / scale + m.m33();
        return w > 0 && divide(localX, localY, scale, dest);
    }

    private static boolean divide(double x, double y, double by, Vector2f dest) {
        float newX = (float) (x / by);
        float newY = (float) (y / by);
        if (!Float.isFinite(newX) || !Float.isFinite(newY)) {
            return false;
        }
        dest.set(newX, newY);
        return true;
    }
}
