package dev.gesso.scene;

import java.util.Arrays;
import org.joml.Vector2f;

/**
 * Takes one point of the screen into the planes of many nodes. It projects only where a plane starts, comes down from there in
 * two dimensions, and remembers the point of each space on the way.
 */
final class LocalPoints {
    /** The result of {@link #find}: NaN if the node's plane does not show at the point. */
    final Vector2f point = new Vector2f();

    private float screenX;
    private float screenY;
    private long aim;
    private long[] aims = new long[0];
    private float[] known = new float[0];

    void aimAt(float x, float y) {
        screenX = x;
        screenY = y;
        aim++;
    }

    Vector2f find(Node node) {
        int space = node.space;
        if (space == Node.NONE) {
            return compute(node);
        }
        if (space >= aims.length) {
            aims = Arrays.copyOf(aims, 2 * space + 16);
            known = Arrays.copyOf(known, 2 * aims.length);
        }
        if (aims[space] == aim) {
            return point.set(known[2 * space], known[2 * space + 1]);
        }
        compute(node);
        aims[space] = aim;
        known[2 * space] = point.x;
        known[2 * space + 1] = point.y;
        return point;
    }

    private Vector2f compute(Node node) {
        Pose pose = node.pose;
        if (node.isTop() || !pose.staysInPlane()) {
            return node.screenToLocal(screenX, screenY, point) ? point : point.set(Float.NaN);
        }
        find(node.parent).sub(node.localX(), node.localY());
        if (pose != Pose.IDENTITY) {
            float determinant = pose.m00 * pose.m11 - pose.m01 * pose.m10;
            point.set(
                    (pose.m11 * point.x - pose.m10 * point.y) / determinant,
                    (pose.m00 * point.y - pose.m01 * point.x) / determinant);
        }
        return point;
    }
}
