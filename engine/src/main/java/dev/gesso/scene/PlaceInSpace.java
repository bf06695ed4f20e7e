package dev.gesso.scene;

import dev.gesso.internal.table.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Where a node is in the nearest space at or above it, for a walk down the tree. There is one of these for each level below that
 * space, and the next walk reuses them.
 */
final class PlaceInSpace {
    private int space;
    private float x;
    private float y;
    private float m00 = 1;
    private float m01;
    private float m10;
    private float m11 = 1;
    private float scaleZ = 1;
    private @Nullable PlaceInSpace below;

    /** Returns a node's place. This must be the top level, which is that of a node with a space. */
    PlaceInSpace find(Node node) {
        if (!node.hasSpace()) {
            return find(node.parent).descendTo(node);
        }
        space = node.space;
        return this;
    }

    /** Returns the place of a child that has no space. */
    PlaceInSpace descendTo(Node child) {
        PlaceInSpace place = below;
        if (place == null) {
            place = below = new PlaceInSpace();
        }
        float localX = child.localX();
        float localY = child.localY();
        Pose pose = child.pose;
        place.space = space;
        place.x = x + m00 * localX + m10 * localY;
        place.y = y + m01 * localX + m11 * localY;
        if (pose == Pose.IDENTITY) {
            place.setBasis(m00, m01, m10, m11, scaleZ);
        } else {
            place.setBasis(
                    m00 * pose.m00() + m10 * pose.m01(),
                    m01 * pose.m00() + m11 * pose.m01(),
                    m00 * pose.m10() + m10 * pose.m11(),
                    m01 * pose.m10() + m11 * pose.m11(),
                    scaleZ * pose.scaleZ);
        }
        return place;
    }

    /** Writes the records of the node's graphic, if it has one: all of them, or only its position. */
    void write(Node node, Elements elements, boolean all) {
        int element = node.element;
        if (element != Node.NONE) {
            elements.positions.set(element, x, y);
            if (all) {
                elements.bases.set(element, m00, m01, m10, m11, scaleZ);
                elements.setSpace(element, space, node.hasSpace());
            }
            node.graphicMoved();
        }
    }

    private void setBasis(float newM00, float newM01, float newM10, float newM11, float newScaleZ) {
        m00 = newM00;
        m01 = newM01;
        m10 = newM10;
        m11 = newM11;
        scaleZ = newScaleZ;
    }
}
