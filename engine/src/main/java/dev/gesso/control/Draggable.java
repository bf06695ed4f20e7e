package dev.gesso.control;

import dev.gesso.control.internal.area.Areas;
import dev.gesso.control.internal.area.Confinement;
import dev.gesso.control.internal.part.Parts;
import dev.gesso.event.Control;
import dev.gesso.event.DragHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Moves a window by drags that start on this node. A press brings the window in front of its siblings. It stays within its parent's
 * rect, also when either of them changes size, and goes back once there is room again. Of a window that is too large for that, this
 * node stays within. One that code has put wholly outside is left there.
 *
 * <pre>{@code
 * titleBar.add(new Draggable(window));
 * }</pre>
 */
public final class Draggable extends UIBehaviour implements Control, DragHandler {
    private final Node window;
    private final Fence fence = new Fence();
    private final Vector2f point = new Vector2f();
    private final Vector3f position = new Vector3f();
    private final Vector4f box = new Vector4f();

    /** From the pointer to the window's pivot, in the parent's space; NaN if the press missed the parent's plane. */
    private final Vector2f grab = new Vector2f();

    /** Makes a handle for a window, which may be the node that this is added to. That node or a child needs a graphic. */
    public Draggable(Node window) {
        if (window.parent() == null) {
            throw new IllegalArgumentException(window + " has no parent to move in");
        }
        this.window = window;
    }

    @Override
    public void onInitializePotentialDrag(PointerEvent event) {
        if (acceptsDrag(event) && isInteractable()) {
            window.setAsLastSibling();
        }
    }

    @Override
    public boolean acceptsDrag(PointerEvent event) {
        return event.isOwner() && !window.isDestroyed();
    }

    @Override
    public void onBeginDrag(PointerEvent event) {
        grab.set(Float.NaN);
        if (!window.isDestroyed() && parent().screenToLocal(event.pressX(), event.pressY(), point)) {
            window.localPosition(position);
            grab.set(position.x, position.y).sub(point);
        }
    }

    @Override
    public void onDrag(PointerEvent event) {
        if (!window.isDestroyed() && grab.isFinite() && event.localPoint(parent(), point)) {
            window.localPosition(position);
            confine(point.add(grab).sub(position.x, position.y));
            window.setLocalPosition(position.add(point.x, point.y, 0));
        }
    }

    @Override
    protected void onEnable() {
        if (!fence.hasNode() && !window.isDestroyed()) {
            window.add(fence);
        } else if (fence.isActiveAndEnabled()) {
            fence.resized();
        }
    }

    @Override
    protected void onDestroy() {
        Parts.destroy(fence);
    }

    private Node parent() {
        return Objects.requireNonNull(window.parent());
    }

    /** Changes a move of the window to the nearest that leaves it, and above all this handle, within the parent. */
    private void confine(Vector2f move) {
        confine(window, move);
        if (node().isChildOf(window)) {
            confine(node(), move);
        }
    }

    private void confine(Node part, Vector2f move) {
        Node area = parent();
        Areas.of(ui()).boxIn(area, part, box).add(move.x, move.y, move.x, move.y);
        move.add(
                Areas.slide(box.x, box.z, area.xMin(), area.xMax()),
                Areas.slide(box.y, box.w, area.yMin(), area.yMax()));
    }

    /** Moves the window back in only when it or its parent is resized, so code can still slide it off the screen and back. */
    private final class Fence extends Confinement {
        /** The window's width and height, and then its parent's, as last seen. */
        private final Vector4f sizes = new Vector4f(Float.NaN);

        @Override
        protected @Nullable Node area() {
            return window.parent();
        }

        @Override
        protected void onEnable() {
            if (!sizes.isFinite()) {
                takeNewSizes();
            }
            super.onEnable();
        }

        @Override
        protected void keepInView() {
            boolean parked = isOutside(0, 0) && isOutside(sizes.z - parent().width(), sizes.w - parent().height());
            if (Draggable.this.isEnabled() && takeNewSizes() && !parked) {
                setOffset(0, 0);
                confine(point.zero());
                setOffset(point.x, point.y);
            }
        }

        /** Returns whether none of the window would be in its parent, were that larger by so much. */
        private boolean isOutside(float wider, float taller) {
            Node area = parent();
            // The window moves with the point between its anchors that its pivot picks.
            Vector2f share = window.anchorMax(new Vector2f())
                    .sub(window.anchorMin(point))
                    .mul(window.pivot(new Vector2f()))
                    .add(point);
            float x = share.x * wider - area.xMin();
            float y = share.y * taller - area.yMin();
            Areas.of(ui()).boxIn(area, window, box).add(x, y, x, y);
            return box.z <= 0 || box.w <= 0 || box.x >= area.width() + wider || box.y >= area.height() + taller;
        }

        /** Notes the present sizes, and returns whether they have changed. */
        private boolean takeNewSizes() {
            boolean same = sizes.equals(box.set(window.width(), window.height(), parent().width(), parent().height()));
            sizes.set(box);
            return !same;
        }
    }
}
