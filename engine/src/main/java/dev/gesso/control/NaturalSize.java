package dev.gesso.control;

import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutProvider;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;

/** The size that a themed control asks a group for. A {@code LayoutElement} overrides it. */
final class NaturalSize extends UIBehaviour implements LayoutProvider {
    private final float width;
    private final float height;

    private NaturalSize(float width, float height) {
        this.width = width;
        this.height = height;
    }

    /** Makes a child of a size, which a group may narrow but not flatten. */
    static Node control(Node parent, String name, float width, float height) {
        Node node = parent.createChild(name).setSize(width, height);
        node.add(new NaturalSize(width, height));
        return node;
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
