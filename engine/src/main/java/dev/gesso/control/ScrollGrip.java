package dev.gesso.control;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.event.DragHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.graphic.HitArea;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A pointer's hold on a scroll view: which drags the view takes, and catching it while it coasts. */
final class ScrollGrip {
    /** Slower than this, in units a second, a view looks still enough for a press to be meant for its content. */
    private static final double CATCHING_SPEED = 40;

    private final Node viewport;
    private final ScrollAxis x;
    private final ScrollAxis y;
    private final Vector2f start = new Vector2f();
    private final Vector2f point = new Vector2f();
    private boolean held;
    private @Nullable Graphic brake;

    ScrollGrip(Node viewport, ScrollAxis x, ScrollAxis y) {
        this.viewport = viewport;
        this.x = x;
        this.y = y;
    }

    boolean isHeld() {
        return held;
    }

    /** Takes a drag along an axis that can move, and one across it unless a handler above the view might want that. */
    boolean accepts(PointerEvent event, Node view) {
        Axis along = Parts.dragAxis(event, viewport, point);
        return event.isOwner()
                && along != null
                && (x.canMove() || y.canMove())
                && ((along == Axis.HORIZONTAL ? x : y).canMove() || !hasDragHandlerAbove(view));
    }

    /** Returns whether the pointer took hold. */
    boolean begin(PointerEvent event) {
        if (!event.localPoint(viewport, start)) {
            return false;
        }
        held = true;
        x.grab();
        y.grab();
        return true;
    }

    /** Returns whether the view followed the pointer. */
    boolean drag(PointerEvent event) {
        if (!held || !event.localPoint(viewport, point)) {
            return false;
        }
        if (x.canMove()) {
            x.drag(start.x - point.x);
        }
        if (y.canMove()) {
            y.drag(point.y - start.y);
        }
        return true;
    }

    void release() {
        held = false;
        x.release();
        y.release();
    }

    /** Covers the content while it coasts, so that the press which stops it reaches nothing in it. */
    void followSpeed() {
        boolean fast = !held && Math.max(Math.abs(x.velocity), Math.abs(y.velocity)) > CATCHING_SPEED;
        if (fast && (brake == null || brake.isDestroyed())) {
            Node cover = viewport.createChild("Brake").snapTo(AnchorPreset.STRETCH);
            cover.add(new LayoutElement().setIgnoreLayout(true));
            brake = cover.add(new HitArea());
        }
        if (brake != null && !brake.isDestroyed()) {
            brake.setRaycastTarget(fast);
        }
    }

    private static boolean hasDragHandlerAbove(Node view) {
        for (Node node = view.parent(); node != null; node = node.parent()) {
            for (UIBehaviour at = node.firstComponent(); at != null; at = at.nextComponent()) {
                if (at instanceof DragHandler && at.isActiveAndEnabled()) {
                    return true;
                }
            }
        }
        return false;
    }
}
