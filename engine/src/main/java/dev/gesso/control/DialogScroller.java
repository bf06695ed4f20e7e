package dev.gesso.control;

import dev.gesso.control.internal.scroll.ScrollGestures;
import dev.gesso.event.Control;
import dev.gesso.event.DragHandler;
import dev.gesso.event.EventSystem;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.KeyHandler;
import dev.gesso.event.MoveDirection;
import dev.gesso.event.MoveHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.ScrollHandler;
import dev.gesso.event.SelectHandler;
import dev.gesso.event.TabStop;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** The input that slides a dialog which sticks out of the screen. A dialog that fits has none, so it takes no drags from others. */
final class DialogScroller extends UIBehaviour
        implements Control,
                DragHandler,
                ScrollHandler,
                KeyHandler,
                MoveHandler,
                SelectHandler,
                TabStop,
                ScrollGestures.SwipeArea {
    /** How far a notch of the wheel, or a move of the gamepad, goes. */
    private static final float STEP = 60;

    private final DialogFit fit;
    private final DialogBar horizontal;
    private final DialogBar vertical;

    private final Vector2f point = new Vector2f();

    /** From the pointer to the dialog's offset, in the parent's space. */
    private final Vector2f grab = new Vector2f();

    /** Whether the dialog was last selected for want of a control. */
    private boolean standsIn;

    DialogScroller(DialogFit fit) {
        this.fit = fit;
        horizontal = new DialogBar(fit, Axis.HORIZONTAL);
        vertical = new DialogBar(fit, Axis.VERTICAL);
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
                && scroller.step(direction);
    }

    void showBars() {
        horizontal.show();
        vertical.show();
    }

    /** A dialog with no control takes the selection itself, so that keys and the gamepad can scroll it. */
    @Override
    public boolean isTabStop() {
        for (Node at = node(); at != null; at = at.nextWithin(node(), at.isActiveSelf())) {
            Selectable control = at.component(Selectable.class);
            if (control != null && control.isNavigable()) {
                return false;
            }
        }
        return fit.viewHeight() > 0;
    }

    @Override
    public void onSelect() {
        standsIn = isTabStop();
    }

    /** Gives the selection up once the dialog has a control, or fits. */
    void yieldSelection() {
        EventSystem events = EventSystem.of(ui());
        if (standsIn && events.selected() == node() && !isTabStop()) {
            standsIn = false;
            events.select(null);
        }
    }

    @Override
    public void onMove(MoveDirection direction) {
        step(direction);
    }

    /** Scrolling changes only what is seen, so a dialog that is not interactable can still be read. */
    @Override
    public boolean isInteractable() {
        return true;
    }

    @Override
    public boolean scrollsOnSwipe() {
        return isEnabled();
    }

    @Override
    public boolean onScroll(PointerEvent event) {
        return fit.scrollBy(event.scrollX(node(), STEP), -event.scrollY(node(), STEP));
    }

    @Override
    public boolean onKey(KeyEvent event) {
        int sign = ScrollGestures.pageSign(event);
        return sign != 0 && fit.scrollBy(0, (float) (sign * ScrollGestures.PAGE * fit.viewHeight()));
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

    private boolean step(MoveDirection direction) {
        return fit.scrollBy(-STEP * direction.x(), -STEP * direction.y());
    }

    private boolean locate(PointerEvent event) {
        Node parent = node().parent();
        return parent != null && event.localPoint(parent, point);
    }
}
