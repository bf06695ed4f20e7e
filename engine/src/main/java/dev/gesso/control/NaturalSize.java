package dev.gesso.control;

import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutProvider;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;

/** The size that a themed control asks a group for. A {@code LayoutElement} overrides it. */
final class NaturalSize extends UIBehaviour implements LayoutProvider {
    private final float width;
    private final float height;
    private final boolean rigid;

    private NaturalSize(float width, float height, boolean rigid) {
        this.width = width;
        this.height = height;
        this.rigid = rigid;
    }

    /** Makes a child of a size, which a group may narrow but not flatten. */
    static Node control(Node parent, String name, float width, float height) {
        return create(parent, name, new NaturalSize(width, height, false));
    }

    /** Makes a child that a group cannot shrink. */
    static Node rigid(Node parent, String name, float width, float height) {
        return create(parent, name, new NaturalSize(width, height, true));
    }

    @Override
    public float minSize(Axis axis) {
        return axis.pick(rigid ? width : NO_OPINION, height);
    }

    @Override
    public float preferredSize(Axis axis) {
        return axis.pick(width, height);
    }

    private static Node create(Node parent, String name, NaturalSize size) {
        Node node = parent.createChild(name).setSize(size.width, size.height);
        node.add(size);
        return node;
    }
}
