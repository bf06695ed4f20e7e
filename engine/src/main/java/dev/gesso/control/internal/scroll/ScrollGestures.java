package dev.gesso.control.internal.scroll;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.event.DragHandler;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.PointerEvent;
import dev.gesso.graphic.HitArea;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.function.Predicate;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Moves a {@link Scroller} by the wheel, the page keys and drags, and lets it coast and bounce afterwards. */
public final class ScrollGestures {
    /** A component whose node a finger scrolls. A slider below it leaves a swipe alone, unless that runs along the slider. */
    public interface SwipeArea {
        boolean scrollsOnSwipe();
    }

    /** The share of the view that Page Up and Page Down move, which keeps a little of the last page in sight. */
    public static final double PAGE = 0.9;

    /** Slower than this, in units a second, a view looks still enough for a press to be meant for its content. */
    private static final double CATCHING_SPEED = 40;

    private final Scroller scroller;
    private final ScrollAxis x;
    private final ScrollAxis y;
    private final Vector2f start = new Vector2f();
    private final Vector2f point = new Vector2f();
    private @Nullable Graphic brake;

    public ScrollGestures(Scroller scroller) {
        this.scroller = scroller;
        x = scroller.x;
        y = scroller.y;
    }

    /** Returns 1 for Page Down, -1 for Page Up, and 0 for any other key or with a modifier. */
    public static int pageSign(KeyEvent event) {
        return event.modifiers() != 0 ? 0 : event.key() == Key.PAGE_DOWN ? 1 : event.key() == Key.PAGE_UP ? -1 : 0;
    }

    /** Returns whether a swipe that starts on a node may be meant to scroll something at or above it. */
    public static boolean isInSwipeArea(Node node) {
        return anyAtOrAbove(node, component -> component instanceof SwipeArea area && area.scrollsOnSwipe());
    }

    /** Returns the axis of a rect along which a pointer has gone further since its press, or null if it misses the rect's plane. */
    public static @Nullable Axis dragAxis(PointerEvent event, Node rect, Vector2f scratch) {
        boolean pressed = rect.screenToLocal(event.pressX(), event.pressY(), scratch);
        float pressX = scratch.x;
        float pressY = scratch.y;
        if (!pressed || !event.localPoint(rect, scratch)) {
            return null;
        }
        return Math.abs(scratch.x - pressX) > Math.abs(scratch.y - pressY) ? Axis.HORIZONTAL : Axis.VERTICAL;
    }

    /** Follows the wheel, by so many units. A view with one axis takes either direction. Returns whether the view moved. */
    public boolean wheel(float across, float down) {
        if (x.enabled != y.enabled) {
            down = Math.abs(across) > Math.abs(down) ? across : down;
            across = down;
        }
        boolean moved = step(x, -across);
        return step(y, -down) || moved;
    }

    /** Moves by a page, towards the end for a sign of 1. Returns whether the view moved. */
    public boolean page(int sign) {
        ScrollAxis along = scroller.axis(scroller.mainAxis());
        return step(along, sign * PAGE * along.view());
    }

    public boolean isHeld() {
        return y.held;
    }

    /** Takes a drag along an axis that can move, and one across it unless a handler above the view might want that. */
    public boolean acceptsDrag(PointerEvent event) {
        Axis along = dragAxis(event, scroller.viewport, point);
        return event.isOwner()
                && along != null
                && (x.canMove() || y.canMove())
                && (scroller.axis(along).canMove()
                        || !anyAtOrAbove(scroller.owner.node().parent(), ScrollGestures::handlesDrags));
    }

    /** Returns whether the pointer took hold. From then on, {@link #tick} must run until it returns false. */
    public boolean beginDrag(PointerEvent event) {
        if (!event.localPoint(scroller.viewport, start)) {
            return false;
        }
        x.grab();
        y.grab();
        scroller.dropGoals();
        return true;
    }

    public void drag(PointerEvent event) {
        if (isHeld() && event.localPoint(scroller.viewport, point)) {
            x.drag(start.x - point.x);
            y.drag(point.y - start.y);
            scroller.setDirty();
        }
    }

    public void release() {
        x.held = false;
        y.held = false;
    }

    /** Ends any drag, coasting or bounce at once. */
    public void cancel() {
        release();
        x.jumpTo(x.position());
        y.jumpTo(y.position());
        updateBrake();
    }

    /** Measures a drag's speed, or coasts, or bounces. Returns whether there is more to come. */
    public boolean tick(float seconds) {
        if (scroller.content.parent() != scroller.viewport) {
            return false;
        }
        double oldX = x.position();
        double oldY = y.position();
        boolean movesAcross = x.tick(seconds);
        boolean movesDown = y.tick(seconds);
        if (x.position() != oldX || y.position() != oldY) {
            scroller.setDirty();
        }
        updateBrake();
        return movesAcross || movesDown;
    }

    /** Returns false at the end of the range, which leaves the input to the next view above. */
    private boolean step(ScrollAxis along, double distance) {
        if (distance == 0 || !along.canMove() || !along.jumpTo(along.position() + distance)) {
            return false;
        }
        scroller.dropGoals();
        scroller.setDirty();
        return true;
    }

    /** The brake is an invisible cover over content that coasts, so that the press which stops it reaches nothing in it. */
    private void updateBrake() {
        boolean fast = !isHeld() && Math.max(Math.abs(x.velocity), Math.abs(y.velocity)) > CATCHING_SPEED;
        if (fast && (brake == null || brake.isDestroyed())) {
            brake = Parts.cover(scroller.viewport, "Brake").add(new HitArea());
        }
        if (brake != null && !brake.isDestroyed()) {
            brake.setRaycastTarget(fast);
        }
    }

    private static boolean handlesDrags(UIBehaviour component) {
        return component instanceof DragHandler && component.isActiveAndEnabled();
    }

    private static boolean anyAtOrAbove(@Nullable Node start, Predicate<UIBehaviour> test) {
        for (Node node = start; node != null; node = node.parent()) {
            for (UIBehaviour at = node.firstComponent(); at != null; at = at.nextComponent()) {
                if (test.test(at)) {
                    return true;
                }
            }
        }
        return false;
    }
}
