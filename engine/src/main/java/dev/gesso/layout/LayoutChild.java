package dev.gesso.layout;

import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** A group's view of one child: what it asks for, and the means to place it. */
public final class LayoutChild {
    /** A bit for each axis along which the child must be asked again. */
    int stale = -1;

    private final Node node;
    private final LayoutSizes widths = new LayoutSizes();
    private final LayoutSizes heights = new LayoutSizes();
    private final Vector2f scratch = new Vector2f();
    private final Vector3f scale = new Vector3f(1);

    /** The size that the group last knew it to have. */
    private final Vector2f knownSize = new Vector2f(Float.NaN);

    LayoutChild(Node node) {
        this.node = node;
    }

    public Node node() {
        return node;
    }

    /** Returns the cached sizes, which the caller leaves as they are. */
    public LayoutSizes sizes(Axis axis) {
        return axis == Axis.HORIZONTAL ? widths : heights;
    }

    /** Returns the child's scale as of when it was last measured. */
    public float scale(Axis axis) {
        return axis.pick(scale.x, scale.y);
    }

    /** Sets the child's size along an axis, and its distance from the group's left or top edge. */
    public void place(Axis axis, float start, float size) {
        place(axis, start, size, 1);
    }

    /** Places the child so that its edge is at {@code start} once it has been scaled about its pivot. */
    public void place(Axis axis, float start, float size, float byScale) {
        boolean horizontal = axis == Axis.HORIZONTAL;
        knownSize.setComponent(axis.index(), size);
        if (size != axis.sizeOf(node)) {
            node.setSizeDelta(horizontal ? size : node.width(), horizontal ? node.height() : size);
        }
        // A callback of the resize may have taken the child away.
        if (node.isDestroyed()) {
            return;
        }
        node.pivot(scratch);
        float position = horizontal ? start + size * scratch.x * byScale : -start - size * (1 - scratch.y) * byScale;
        node.setAnchoredPosition(node.anchoredPosition(scratch).setComponent(axis.index(), position));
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

    /** Gives the child top-left anchors, under which its {@code sizeDelta} is its size. */
    void anchor() {
        if (!node.anchorMin(scratch).equals(0, 1) || !node.anchorMax(scratch).equals(0, 1)) {
            node.setAnchors(AnchorPreset.TOP_LEFT);
        }
    }

    /** Notes the child's scale, and returns whether it is new along an axis. */
    boolean rescale(Axis axis) {
        float before = scale(axis);
        float other = axis.pick(scale.y, scale.x);
        node.localScale(scale).setComponent(1 - axis.index(), other);
        return scale(axis) != before;
    }

    /** Returns whether something other than the group has resized the child along an axis since this was last asked. */
    boolean wasResized(Axis axis) {
        boolean resized = knownSize.get(axis.index()) != axis.sizeOf(node);
        knownSize.setComponent(axis.index(), axis.sizeOf(node));
        return resized;
    }
}
