package dev.gesso.control.internal.track;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Lies on the fill or the handle of a slider or a scrollbar, and sets its anchors along one axis. When the control turns to the
 * other axis, the part gets back what it had along the first.
 */
public class TrackPart extends UIBehaviour {
    private final Vector2f min = new Vector2f();
    private final Vector2f max = new Vector2f();
    private @Nullable Axis driven;

    // Along the driven axis: the anchors that the part came with, and those that it was last given.
    private float ownMin;
    private float ownMax;
    private float givenMin;
    private float givenMax;

    /** Removes an old part, if any, and adds a new one to a node. Returns the new part, or null if there is no node. */
    public static <P extends TrackPart> @Nullable P replace(@Nullable TrackPart old, @Nullable Node node, P part) {
        Parts.destroy(old);
        return node == null || node.isDestroyed() ? null : node.add(part);
    }

    /** Returns a part's node, unless the part has been destroyed. */
    public static @Nullable Node nodeOf(@Nullable TrackPart part) {
        return part == null || part.isDestroyed() ? null : part.node();
    }

    /** Puts a handle at a share of its travel from the left or the bottom. Only a {@link Thumb} takes the length. */
    public void showAt(Axis axis, float share, float length) {
        anchor(axis, share, share);
    }

    /** Sets the anchors along an axis, and leaves those across it. */
    public final void anchor(Axis axis, float from, float to) {
        if (axis != driven) {
            take(axis);
        }
        givenMin = from;
        givenMax = to;
        setAnchors(axis, from, to);
    }

    /** Gives the anchors back, unless the program has set others since. */
    public final void letGo() {
        Axis axis = driven;
        driven = null;
        if (axis != null && hasGivenAnchors(axis)) {
            setAnchors(axis, ownMin, ownMax);
            givenBack(axis);
        }
    }

    /** Runs before the part is first changed along an axis. */
    void taken(Axis axis) {}

    /** Runs once its anchors along an axis are its own again. */
    void givenBack(Axis axis) {}

    private void take(Axis axis) {
        letGo();
        driven = axis;
        ownMin = axis.pick(node().anchorMin(min).x, min.y);
        ownMax = axis.pick(node().anchorMax(max).x, max.y);
        taken(axis);
    }

    private boolean hasGivenAnchors(Axis axis) {
        return axis.pick(node().anchorMin(min).x, min.y) == givenMin
                && axis.pick(node().anchorMax(max).x, max.y) == givenMax;
    }

    private void setAnchors(Axis axis, float from, float to) {
        Node node = node();
        node.anchorMin(min);
        node.anchorMax(max);
        if (axis == Axis.HORIZONTAL && (from != min.x || to != max.x)) {
            node.setAnchors(from, min.y, to, max.y);
        } else if (axis == Axis.VERTICAL && (from != min.y || to != max.y)) {
            node.setAnchors(min.x, from, max.x, to);
        }
    }
}
