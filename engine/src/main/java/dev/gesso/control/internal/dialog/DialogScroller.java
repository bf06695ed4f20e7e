package dev.gesso.control.internal.dialog;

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
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import org.joml.Vector2f;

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

    final DialogFit fit;

    private final Vector2f point = new Vector2f();

    /** From the pointer to the dialog's offset, in the parent's space. */
    private final Vector2f grab = new Vector2f();

    /** Whether the dialog was last selected because it has no control. */
    private boolean selectedForScrolling;

    DialogScroller(DialogFit fit) {
        this.fit = fit;
    }

    /** A dialog with no control takes the selection itself, so that keys and the gamepad can scroll it. */
    @Override
    public boolean isTabStop() {
        for (Node at = node(); at != null; at = at.nextWithin(node(), at.isActiveSelf())) {
            if (fit.isNavigable(at)) {
                return false;
            }
        }
        return fit.viewHeight() > 0;
    }

    @Override
    public void onSelect() {
        selectedForScrolling = isTabStop();
    }

    /** Gives the selection up once the dialog has a control, or fits. */
    void yieldSelection() {
        EventSystem events = EventSystem.of(ui());
        if (selectedForScrolling && events.selected() == node() && !isTabStop()) {
            selectedForScrolling = false;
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
        return event.isOwner() && !fit.isDraggable() && fit.viewHeight() > 0;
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

    boolean step(MoveDirection direction) {
        return fit.scrollBy(-STEP * direction.x(), -STEP * direction.y());
    }

    private boolean locate(PointerEvent event) {
        Node parent = node().parent();
        return parent != null && event.localPoint(parent, point);
    }
}
