package dev.gesso.scene;

import dev.gesso.internal.table.Elements;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes where elements are in the nearest space above them. It walks down from that space, so each node is visited once. */
final class ElementPlacer {
    private final Elements elements;
    private final Consumer<Node> onSpace;
    private final Basis upright = new Basis();

    // What locate() found.
    private int space;
    private float foundX;
    private float foundY;

    /** @param onSpace is given each node with a space of its own that a walk ends at */
    ElementPlacer(Elements elements, Consumer<Node> onSpace) {
        this.elements = elements;
        this.onSpace = onSpace;
    }

    /** Writes all the records of a node's graphic, if it has one. */
    void writeElement(Node node) {
        Basis basis = locate(node);
        write(node, foundX, foundY, basis, true);
    }

    /** Writes the records between a node and the next spaces down: all of them, or only what a move changes. */
    void writeSubtree(Node top, boolean all) {
        if (top.element != Node.NONE || top.children != null || top.hasSpace()) {
            Basis outer = locate(top.parent);
            descend(top, foundX, foundY, outer, all);
        } else {
            top.setMovePostponed(false);
        }
    }

    private Basis locate(Node node) {
        if (node.hasSpace()) {
            space = node.space;
            foundX = 0;
            foundY = 0;
            return upright;
        }
        Basis outer = locate(node.parent);
        float localX = node.localX();
        float localY = node.localY();
        foundX = outer.x(foundX, localX, localY);
        foundY = outer.y(foundY, localX, localY);
        return outer.times(node.pose);
    }

    private void descend(Node node, float parentX, float parentY, Basis outer, boolean all) {
        node.setMovePostponed(false);
        if (node.hasSpace()) {
            onSpace.accept(node);
            return;
        }
        float localX = node.localX();
        float localY = node.localY();
        float x = outer.x(parentX, localX, localY);
        float y = outer.y(parentY, localX, localY);
        Node first = node.firstChild();
        Basis basis = all || first != null ? outer.times(node.pose) : outer;
        write(node, x, y, basis, all);
        for (Node child = first; child != null; child = child.nextSibling) {
            descend(child, x, y, basis, all);
        }
    }

    private void write(Node node, float x, float y, Basis basis, boolean all) {
        int element = node.element;
        if (element != Node.NONE) {
            elements.positions.set(element, x, y);
            if (all) {
                elements.bases.set(element, basis.m00, basis.m01, basis.m10, basis.m11, basis.scaleZ);
                elements.setSpace(element, space, node.hasSpace());
            }
            node.graphicMoved();
        }
    }

    /** A node's rotation and scale in its space. There is one for each turned or scaled node on the way, and the next walk reuses it. */
    private static final class Basis {
        float m00 = 1;
        float m01;
        float m10;
        float m11 = 1;
        float scaleZ = 1;
        private @Nullable Basis inner;

        float x(float origin, float localX, float localY) {
            return origin + m00 * localX + m10 * localY;
        }

        float y(float origin, float localX, float localY) {
            return origin + m01 * localX + m11 * localY;
        }

        Basis times(Pose pose) {
            return pose == Pose.IDENTITY ? this : turnedBy(pose);
        }

        private Basis turnedBy(Pose pose) {
            Basis product = inner;
            if (product == null) {
                product = inner = new Basis();
            }
            product.m00 = m00 * pose.m00() + m10 * pose.m01();
            product.m01 = m01 * pose.m00() + m11 * pose.m01();
            product.m10 = m00 * pose.m10() + m10 * pose.m11();
            product.m11 = m01 * pose.m10() + m11 * pose.m11();
            product.scaleZ = scaleZ * pose.scaleZ;
            return product;
        }
    }
}
