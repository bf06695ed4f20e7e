package dev.gesso.control.internal.look;

import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutProvider;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;

/** The size that a themed control asks a group for. A {@code LayoutElement} overrides it. */
public final class NaturalSize extends UIBehaviour implements LayoutProvider {
    private float width;
    private float height;

    /** Makes a child of a size that no theme changes. */
    public static Node control(Node parent, String name, float width, float height) {
        Node node = parent.createChild(name).setSize(width, height);
        node.add(new NaturalSize()).ask(width, height);
        return node;
    }

    /** Asks for a size. A group may give less width, but not less height. */
    public void ask(float newWidth, float newHeight) {
        width = newWidth;
        height = newHeight;
        node().markLayoutDirty();
    }

    /** Asks for a size, and also sets it as the node's own, for when it is in no group. */
    public void take(Look look, float newWidth, float newHeight) {
        ask(newWidth, newHeight);
        look.setSizeDelta(node(), newWidth, newHeight);
    }

    @Override
    public boolean heightFollowsWidth() {
        return false;
    }

    @Override
    public float minSize(Axis axis) {
        return axis.pick(NO_OPINION, height);
    }

    @Override
    public float preferredSize(Axis axis) {
        return axis.pick(width, height);
    }
}
