package dev.gesso.control;

import dev.gesso.event.Control;
import dev.gesso.event.DragHandler;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.KeyHandler;
import dev.gesso.event.MoveDirection;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.ScrollHandler;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** The input that slides a dialog which sticks out of the screen. A dialog that fits has none, so it takes no drags from others. */
final class DialogScroller extends UIBehaviour implements Control, DragHandler, ScrollHandler, KeyHandler {
    /** How far a notch of the wheel, or a move of the gamepad, goes. */
    private static final float STEP = 60;

    private final DialogFit fit;
    private final Vector2f point = new Vector2f();

    /** From the pointer to the dialog's offset, in the parent's space. */
    private final Vector2f grab = new Vector2f();

    DialogScroller(DialogFit fit) {
        this.fit = fit;
    }

    /**
     * Lets a player who navigates read what lies between a dialog's controls, or beyond the last. Returns whether it scrolled
     * instead of the selection going on.
     *
     * @param next where the selection would go, which it does once that is near the view
     */
    static boolean scrollsFirst(Node from, @Nullable Node next, MoveDirection direction) {
        DialogScroller scroller = from.componentInParent(DialogScroller.class);
        return scroller != null
                && scroller.isEnabled()
                && (next == null || scroller.fit.isFarOff(next))
                && scroller.fit.scrollBy(-STEP * direction.x(), -STEP * direction.y());
    }

    @Override
    public boolean onScroll(PointerEvent event) {
        return fit.scrollBy(event.scrollX(node(), STEP), -event.scrollY(node(), STEP));
    }

    @Override
    public boolean onKey(KeyEvent event) {
        int sign = ScrollView.pageSign(event);
        return sign != 0 && fit.scrollBy(0, (float) (sign * ScrollView.PAGE * fit.viewHeight()));
    }

    @Override
    public boolean acceptsDrag(PointerEvent event) {
        return event.isOwner() && node().component(Draggable.class) == null && fit.viewHeight() > 0;
    }

    @Override
    public void onBeginDrag(PointerEvent event) {
        grab.set(Float.NaN);
        if (locate(event)) {
            grab.set(fit.offset()).sub(point);
        }
    }

    @Override
    public void onDrag(PointerEvent event) {
        if (grab.isFinite() && locate(event)) {
            point.add(grab).sub(fit.offset());
            fit.scrollBy(point.x, point.y);
        }
    }

    private boolean locate(PointerEvent event) {
        Node parent = node().parent();
        return parent != null && event.localPoint(parent, point);
    }
}
