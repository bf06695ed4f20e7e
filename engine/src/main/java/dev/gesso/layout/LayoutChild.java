package dev.gesso.layout;

import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import org.joml.Vector2f;

/** A group's view of one child: what it asks for, and the means to place it. */
public final class LayoutChild {
    static final int LEFT_OUT = -1;

    /** Its place among the children that take part. */
    int index = LEFT_OUT;

    /** A bit for each axis along which the child must be asked again. */
    int stale;

    /** A bit for each axis along which something other than its index has changed since it was last sized. */
    int altered;

    /** Its place among all the children, as of when they were last collected. */
    int siblingIndex;

    private final LayoutGroup group;
    private final LayoutSizes widths = new LayoutSizes();
    private final LayoutSizes heights = new LayoutSizes();

    /** The group's own node while the record is vacant. */
    private Node node;

    // The child's values after the group last placed it.
    private float width;
    private float height;
    private float x;
    private float y;
    private float pivotX;
    private float pivotY;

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
        return axis == Axis.HORIZONTAL ? widths : heights;
    }

    /** Returns the child's scale. A group that has asked for one is laid out again whenever a child's changes. */
    public float scale(Axis axis) {
        group.readsScales = true;
        return node.localScale(group.rebuilder().scale).get(axis.index());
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
        if (axis == Axis.HORIZONTAL) {
            aimX(start, size, byScale);
            node.setAnchoredPosition(x, node.anchoredY());
        } else {
            aimY(start, size, byScale);
            node.setAnchoredPosition(node.anchoredX(), y);
        }
    }

    /** Places the child along both axes, in one move. */
    void place(float left, float top, float newWidth, float newHeight) {
        resize(Axis.HORIZONTAL, newWidth);
        resize(Axis.VERTICAL, newHeight);
        if (group.children.areCurrent()) {
            aimX(left, newWidth, 1);
            aimY(top, newHeight, 1);
            node.setAnchoredPosition(x, y);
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

    void vacate() {
        node = group.node();
    }

    LayoutChild reuseFor(Node child) {
        node = child;
        index = LEFT_OUT;
        widths.set(0, 0, 0, LayoutSizes.UNBOUNDED);
        heights.set(0, 0, 0, LayoutSizes.UNBOUNDED);
        return this;
    }

    boolean isMember() {
        return index != LEFT_OUT;
    }

    void resize(Axis axis, float size) {
        altered &= ~axis.bit();
        if (axis == Axis.HORIZONTAL) {
            width = size;
        } else {
            height = size;
        }
        if (size != axis.sizeOf(node) && group.children.areCurrent()) {
            setSize(axis, size);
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
        anchor(axis);
        stale &= ~axis.bit();
        LayoutSizes measured = group.rebuilder().sizes;
        group.measureChild(node, axis, measured);
        return sizes(axis).update(measured);
    }

    /** Returns whether the child's size, position or pivot along an axis has changed since the group placed it. */
    boolean isOutOfPlace(Axis axis) {
        return axis == Axis.HORIZONTAL
                ? width != node.width() || x != node.anchoredX() || pivotX != node.pivotX()
                : height != node.height() || y != node.anchoredY() || pivotY != node.pivotY();
    }

    /** Returns whether the child has been moved since the group placed it, which no notification tells. */
    boolean wasMoved() {
        return x != node.anchoredX() || y != node.anchoredY();
    }

    /** Gives the child top-left anchors, under which its {@code sizeDelta} is its size. */
    private void anchor(Axis measured) {
        Vector2f point = group.rebuilder().point;
        if (!node.anchorMin(point).equals(0, 1) || !node.anchorMax(point).equals(0, 1)) {
            node.setAnchors(AnchorPreset.TOP_LEFT);
            group.children.markAltered(this, measured);
            group.placeAgain(this, measured == Axis.HORIZONTAL ? Axis.VERTICAL : Axis.HORIZONTAL);
        }
    }

    private void setSize(Axis axis, float size) {
        group.children.records.expect(this);
        expectsEcho = true;
        try {
            axis.setSize(node, size);
        } finally {
            expectsEcho = false;
        }
        if (axis == Axis.HORIZONTAL && heights.followsWidth) {
            group.askAgain(this, Axis.VERTICAL);
        }
    }

    private void aimX(float left, float size, float byScale) {
        pivotX = node.pivotX();
        x = left + size * pivotX * byScale;
    }

    private void aimY(float top, float size, float byScale) {
        pivotY = node.pivotY();
        y = -top - size * (1 - pivotY) * byScale;
    }
}
