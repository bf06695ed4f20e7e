package dev.gesso.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;

/**
 * Converts one point of the screen to the coordinates of many nodes. Only a root canvas, or a node that leaves its parent's plane, needs
 * a 3D projection. Below one, the point is passed down in two dimensions, and cached for each space on the way.
 */
final class LocalPoints {
    private static final int MAX_RECURSION = 32;

    /** The result of {@link #find}: NaN if the node's plane does not show at the point. */
    final Vector2f point = new Vector2f();

    private final List<Node> below = new ArrayList<>();
    private float screenX;
    private float screenY;

    // Each call of aimAt has a number. A space's cached x and y are valid if its entry in aims is the current one.
    private long aim;
    private long[] aims = new long[0];
    private float[] known = new float[0];

    void aimAt(float x, float y) {
        screenX = x;
        screenY = y;
        aim++;
    }

    Vector2f find(Node node) {
        find(node, MAX_RECURSION);
        return point;
    }

    /** Recursion is quicker than a list, which stores references, but a tree can be too deep for it. */
    private void find(Node node, int recursionLeft) {
        if (recursionLeft == 0) {
            for (Node at = node; !startAt(at); at = at.parent) {
                below.add(at);
            }
            while (!below.isEmpty()) {
                descendTo(below.remove(below.size() - 1));
            }
        } else if (!startAt(node)) {
            find(node.parent, recursionLeft - 1);
            descendTo(node);
        }
    }

    /** Finds the point in a node if that needs no parent's, and returns whether it did. */
    private boolean startAt(Node node) {
        int space = node.space;
        if (space != Node.NONE && space < aims.length && aims[space] == aim) {
            point.set(known[2 * space], known[2 * space + 1]);
            return true;
        }
        if (!node.isTop() && node.pose.staysInPlane()) {
            return false;
        }
        if (!node.screenToLocal(screenX, screenY, point)) {
            point.set(Float.NaN);
        }
        remember(space);
        return true;
    }

    private void descendTo(Node child) {
        Pose pose = child.pose;
        point.sub(child.localX(), child.localY());
        if (pose != Pose.IDENTITY) {
            float determinant = pose.m00() * pose.m11() - pose.m01() * pose.m10();
            point.set(
                    (pose.m11() * point.x - pose.m10() * point.y) / determinant,
                    (pose.m00() * point.y - pose.m01() * point.x) / determinant);
        }
        remember(child.space);
    }

    private void remember(int space) {
        if (space == Node.NONE) {
            return;
        }
        if (space >= aims.length) {
            aims = Arrays.copyOf(aims, 2 * space + 16);
            known = Arrays.copyOf(known, 2 * aims.length);
        }
        aims[space] = aim;
        known[2 * space] = point.x;
        known[2 * space + 1] = point.y;
    }
}
