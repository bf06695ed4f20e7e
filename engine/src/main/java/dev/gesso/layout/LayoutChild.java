package dev.gesso.layout;

import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import org.joml.Vector2f;

/** A group's view of one child: what it asks for, and the means to place it. */
public final class LayoutChild {
    static final int LEFT_OUT = -1;

    /** What is known along one axis. */
    private static final class Extent {
        final LayoutSizes sizes = new LayoutSizes();

        // The child's values after the group last placed it.
        float size;
        float position;
        float pivot;
    }

    /** Its place among the children that take part. */
    int index = LEFT_OUT;

    /** A bit for each axis along which the child must be asked again. */
    int stale;

    /** The number of the last scan of the node's children that found it. */
    int scan;

    private final LayoutGroup group;
    private final Node node;
    private final Extent horizontal = new Extent();
    private final Extent vertical = new Extent();
    private boolean expectsEcho;

    LayoutChild(LayoutGroup group, Node node) {
        this.group = group;
        this.node = node;
    }

    /** Returns the child's node. Size and move it with {@link #place}, not directly. */
    public Node node() {
        return node;
    }

    /** Returns the cached sizes, which the caller leaves as they are. */
    public LayoutSizes sizes(Axis axis) {
        return extent(axis).sizes;
    }

    /** Returns the child's scale. A group that has asked for one is laid out again whenever a child's changes. */
    public float scale(Axis axis) {
        group.readsScales = true;
        return node.localScale(group.scratchScale).get(axis.index());
    }

    /**
     * Sets the child's size along an axis, and its distance from the group's left or top edge. Once a callback has changed the
     * group's children this does nothing, and the group is arranged again.
     */
    public void place(Axis axis, float start, float size) {
        place(axis, start, size, 1);
    }

    /** Places the child so that its edge is at {@code start} once it has been scaled about its pivot. */
    public void place(Axis axis, float start, float size, float byScale) {
        resize(axis, size);
        if (!group.children.areCurrent()) {
            return;
        }
        Extent extent = extent(axis);
        Vector2f point = group.scratchPoint;
        extent.pivot = axis.pick(node.pivot(point));
        node.anchoredPosition(point);
        if (axis == Axis.HORIZONTAL) {
            extent.position = start + size * extent.pivot * byScale;
            node.setAnchoredPosition(extent.position, point.y);
        } else {
            extent.position = -start - size * (1 - extent.pivot) * byScale;
            node.setAnchoredPosition(point.x, extent.position);
        }
    }

    /** A group skips inactive children, and those whose layout elements all say so. */
    static boolean takesPart(Node node) {
        boolean ignored = false;
        for (UIBehaviour component = node.firstComponent(); component != null; component = component.nextComponent()) {
            if (component instanceof LayoutElement element && !element.isDestroyed()) {
                if (!element.ignoreLayout()) {
                    return node.isActiveSelf();
                }
                ignored = true;
            }
        }
        return node.isActiveSelf() && !ignored;
    }

    boolean isMember() {
        return index != LEFT_OUT;
    }

    void resize(Axis axis, float size) {
        extent(axis).size = size;
        if (size == axis.sizeOf(node) || !group.children.areCurrent()) {
            return;
        }
        expectsEcho = true;
        try {
            axis.setSize(node, size);
        } finally {
            expectsEcho = false;
        }
        if (axis == Axis.HORIZONTAL) {
            group.askAgain(this, Axis.VERTICAL);
        }
    }

    /** Resizing a child notifies its group. Returns whether a notification is that echo of the group's own resize, and forgets it. */
    boolean takeEcho() {
        boolean echo = expectsEcho;
        expectsEcho = false;
        return echo;
    }

    /** Asks the child again if it is stale along an axis, and returns whether it must be placed again. */
    boolean remeasure(Axis axis) {
        if ((stale & axis.bit()) == 0) {
            return false;
        }
        anchor();
        stale &= ~axis.bit();
        group.measureChild(node, axis, group.scratchSizes);
        return sizes(axis).update(group.scratchSizes);
    }

    /** Returns whether the child's size, position or pivot along an axis has changed since the group placed it. */
    boolean isOutOfPlace(Axis axis) {
        Extent extent = extent(axis);
        return extent.size != axis.sizeOf(node)
                || extent.position != axis.pick(node.anchoredPosition(group.scratchPoint))
                || extent.pivot != axis.pick(node.pivot(group.scratchPoint));
    }

    /** Gives the child top-left anchors, under which its {@code sizeDelta} is its size. */
    private void anchor() {
        Vector2f point = group.scratchPoint;
        if (!node.anchorMin(point).equals(0, 1) || !node.anchorMax(point).equals(0, 1)) {
            node.setAnchors(AnchorPreset.TOP_LEFT);
            group.placeAgain(this, Axis.HORIZONTAL);
            group.placeAgain(this, Axis.VERTICAL);
        }
    }

    private Extent extent(Axis axis) {
        return axis == Axis.HORIZONTAL ? horizontal : vertical;
    }
}
