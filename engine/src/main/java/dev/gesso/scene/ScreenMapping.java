package dev.gesso.scene;

import static dev.gesso.check.internal.Checks.requireFinite;

import dev.gesso.scene.internal.camera.View;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Takes points between a node's plane and the screen, as the vertex shader does, and places nodes by where they show. */
final class ScreenMapping {
    private final Matrix4x3f toTop = new Matrix4x3f();
    private final Matrix4x3f topToWorld = new Matrix4x3f();
    private final Matrix4f toScreen = new Matrix4f();
    private final Vector2f point = new Vector2f();

    boolean localToScreen(Node node, float x, float y, Vector2f dest) {
        Matrix4f m = planeToScreen(node, 0, toScreen);
        float w = m.m03() * x + m.m13() * y + m.m33();
        return isSeen(m, x, y)
                && assign((m.m00() * x + m.m10() * y + m.m30()) / w, (m.m01() * x + m.m11() * y + m.m31()) / w, dest);
    }

    boolean screenToLocal(Node node, float x, float y, Vector2f dest) {
        return unproject(planeToScreen(node, 0, toScreen), x, y, dest);
    }

    void moveToPixel(Node node, float x, float y) {
        if (node.isTop()) {
            throw new IllegalStateException(node.path()
                    + (node.isInWorld()
                            ? " is placed in the world, by setLocalPosition"
                            : " follows the screen; move a child instead"));
        }
        requireFinite(node, "screen position", x + y);
        if (unproject(planeToScreen(node.parent, node.pose.z, toScreen), x, y, point)) {
            node.setLocalPosition(point.x, point.y, node.pose.z);
        }
    }

    /** Gives a node another parent, and then the size and pose that leave it where it was. */
    void reparentInPlace(Node node, Node newParent) {
        Node oldTop = node.ui.transforms.localToTop(node, toTop);
        Node newTop = node.ui.transforms.localToTop(newParent, toTop);
        boolean sameWorld = oldTop == newTop || !(oldTop.isInWorld() || newTop.isInWorld());
        Matrix4x3f local = newParent.worldToLocal(new Matrix4x3f()).mul(node.localToWorld(new Matrix4x3f()));
        Vector2f pixel = new Vector2f();
        boolean seen = localToScreen(node, 0, 0, pixel);
        float width = node.width;
        float height = node.height;
        node.setParent(newParent);
        if (node.parent != newParent || node.isTop() || node.isDying()) {
            return;
        }
        if (!sameWorld && seen) {
            moveToPixel(node.setSize(width, height), pixel.x, pixel.y);
        } else if (sameWorld && local.isFinite() && local.determinant() != 0) {
            Vector3f scale = local.getScale(new Vector3f()).mul(1, Math.signum(local.determinant()), 1);
            local.scale(1 / scale.x, 1 / scale.y, 1 / scale.z);
            node.setSize(width, height).setLocalPosition(local.m30(), local.m31(), local.m32());
            node.setLocalRotation(local.getNormalizedRotation(new Quaternionf()));
            // Rounding must not take a flat node out of its plane.
            node.setLocalScale(scale.x, scale.y, Math.abs(scale.z - 1) < 1e-4f ? 1 : scale.z);
        }
    }

    /** Maps the plane at some z of a node's space. */
    Matrix4f planeToScreen(Node node, float z, Matrix4f dest) {
        Node top = node.ui.transforms.localToTop(node, toTop);
        toTop.translate(0, 0, z);
        top.localMatrix(topToWorld);
        View view = top.view();
        if (view == null) {
            dest.set(topToWorld.mul(toTop)).m02(0).m12(0).m32(0);
        } else {
            view.project(topToWorld, toTop, dest);
        }
        return dest.m20(0).m21(0).m22(1).m23(0).determineProperties();
    }

    private static boolean unproject(Matrix4f m, double x, double y, Vector2f dest) {
        // The pixel's column and its row are each a line in the plane. The point is where they cross.
        double columnX = m.m00() - x * m.m03();
        double columnY = m.m10() - x * m.m13();
        double columnW = m.m30() - x * m.m33();
        double rowX = m.m01() - y * m.m03();
        double rowY = m.m11() - y * m.m13();
        double rowW = m.m31() - y * m.m33();
        double scale = columnX * rowY - columnY * rowX;
        float localX = (float) ((columnY * rowW - columnW * rowY) / scale);
        float localY = (float) ((columnW * rowX - columnX * rowW) / scale);
        return isSeen(m, localX, localY) && assign(localX, localY, dest);
    }

    private static boolean isSeen(Matrix4f m, float x, float y) {
        float depth = m.m02() * x + m.m12() * y + m.m32();
        float w = m.m03() * x + m.m13() * y + m.m33();
        return w > 0 && depth >= 0 && depth <= w;
    }

    private static boolean assign(float x, float y, Vector2f dest) {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            return false;
        }
        dest.set(x, y);
        return true;
    }
}
