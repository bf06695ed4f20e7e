package dev.gesso.control;

import dev.gesso.event.DragHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Moves a window by drags that start on this node. A press brings the window in front of its siblings, and it stays within its
 * parent's rect.
 *
 * <pre>{@code
 * titleBar.add(new Draggable(window));
 * }</pre>
 */
public final class Draggable extends UIBehaviour implements DragHandler {
    private final Node window;
    private final Vector2f point = new Vector2f();
    private final Vector2f anchored = new Vector2f();
    private final Vector3f position = new Vector3f();
    private final Vector3f scale = new Vector3f();

    /** From the pointer to the window's pivot, in the parent's space. */
    private final Vector2f grab = new Vector2f();

    private @Nullable PointerEvent holder;

    /** Makes a handle for a window, which may be the node that this is added to. That node or a child needs a graphic. */
    public Draggable(Node window) {
        if (window.parent() == null) {
            throw new IllegalArgumentException(window + " has no parent to move in");
        }
        this.window = window;
    }

    @Override
    public void onInitializePotentialDrag(PointerEvent event) {
        if (acceptsDrag(event)) {
            window.setAsLastSibling();
        }
    }

    @Override
    public boolean acceptsDrag(PointerEvent event) {
        return event.isPrimary() && !window.isDestroyed() && CanvasGroup.interactableAt(node());
    }

    @Override
    public void onBeginDrag(PointerEvent event) {
        if (holder == null && area().screenToLocal(event.pressX(), event.pressY(), point)) {
            holder = event;
            window.localPosition(position);
            grab.set(position.x, position.y).sub(point);
        }
    }

    @Override
    public void onDrag(PointerEvent event) {
        if (event != holder || window.isDestroyed() || !event.localPoint(area(), point)) {
            return;
        }
        Node area = area();
        window.localScale(scale);
        point.add(grab);
        float x = between(point.x, area.xMin() - window.xMin() * scale.x, area.xMax() - window.xMax() * scale.x);
        float y = between(point.y, area.yMin() - window.yMin() * scale.y, area.yMax() - window.yMax() * scale.y);
        window.localPosition(position);
        window.setAnchoredPosition(window.anchoredPosition(anchored).add(x - position.x, y - position.y));
    }

    @Override
    public void onEndDrag(PointerEvent event) {
        if (event == holder) {
            holder = null;
        }
    }

    @Override
    protected void onDisable() {
        holder = null;
    }

    private Node area() {
        return Objects.requireNonNull(window.parent());
    }

    /** The bounds are reversed for a window that is larger than its parent, which then stays over all of that. */
    private static float between(float value, float a, float b) {
        return Math.max(Math.min(a, b), Math.min(Math.max(a, b), value));
    }
}
