package dev.gesso.event;

import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** The mouse or one finger: turns its moves, presses and releases into hovers, clicks and drags. */
final class Pointer {
    private static final double DOUBLE_CLICK_SECONDS = 0.3;

    private static final float UNITS_PER_NOTCH = 60;

    final Vector2f scratch = new Vector2f();

    int id;
    int modifiers;
    float x;
    float y;
    float deltaX;
    float deltaY;
    float scrollX;
    float scrollY;

    /** The pixels that count as a notch if the scroll came from a trackpad, or 0 if it came from a wheel. */
    float pixelsPerNotch;

    /** False once the mouse has left the window, or the finger the screen. */
    boolean present;

    @Nullable Graphic hit;

    private final Vector2f carriedFrom = new Vector2f();
    private final EventSystem events;
    private final Ownership ownership;
    private final PointerEvent[] buttons = Arrays.stream(MouseButton.values())
            .map(button -> new PointerEvent(this, button))
            .toArray(PointerEvent[]::new);

    /** The hit node and its ancestors, as they were when they were entered. */
    private List<Node> hovered = new ArrayList<>();

    private List<Node> spare = new ArrayList<>();

    Pointer(EventSystem events, Ownership ownership, int id) {
        this.events = events;
        this.ownership = ownership;
        this.id = id;
    }

    /** Returns whether the UI has this pointer. While a button is down, that depends on where it went down; otherwise on where the pointer is. */
    boolean isOnUi() {
        boolean held = false;
        for (PointerEvent event : buttons) {
            if (event.captured) {
                return true;
            }
            held |= event.down;
        }
        return hit != null && !held;
    }

    boolean isOver(Node node) {
        int index = hovered.size() - 1 - node.depth();
        return index >= 0 && hovered.get(index) == node;
    }

    boolean isPressing(Node node) {
        return primary().holding && primary().pressed == node;
    }

    boolean holds(Node node) {
        for (PointerEvent event : buttons) {
            if (isWithin(event.pressed, node) || isWithin(event.clicked, node) || isWithin(event.dragged, node)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the node that decides the cursor. */
    @Nullable Node target() {
        PointerEvent left = primary();
        return left.dragging ? left.dragged : left.pressed != null ? left.pressed : hitNode();
    }

    boolean moveTo(float newX, float newY) {
        boolean arrived = !present;
        deltaX = arrived ? 0 : newX - x;
        deltaY = arrived ? 0 : newY - y;
        boolean moved = newX != x || newY != y;
        x = newX;
        y = newY;
        present = true;
        refreshHover();
        if (moved) {
            for (int i = 0; i < hovered.size(); i++) {
                Message.HOVER.send(hovered.get(i), primary());
            }
            for (PointerEvent event : buttons) {
                drag(event);
            }
        }
        return isOnUi();
    }

    void leave() {
        present = false;
        refreshHover();
    }

    /** Follows what is under the pointer now, and lets go of what is out of reach. */
    void refreshHover() {
        enterAndExit();
        for (PointerEvent event : buttons) {
            if (event.captured) {
                keepInReach(event);
            }
            if (event.lastPressed != null && event.lastPressed.isDestroyed()) {
                // Otherwise it and its listeners could not be collected until the next press.
                event.lastPressed = null;
            }
        }
    }

    private void enterAndExit() {
        hit = present ? events.raycaster.raycast(x, y) : null;
        List<Node> before = hovered;
        hovered = spare;
        for (Node node = hitNode(); node != null; node = node.parent()) {
            hovered.add(node);
        }
        int exits = before.size();
        int enters = hovered.size();
        while (exits > 0 && enters > 0 && before.get(exits - 1) == hovered.get(enters - 1)) {
            exits--;
            enters--;
        }
        for (int i = 0; i < exits; i++) {
            Message.EXIT.send(before.get(i), primary());
        }
        for (int i = 0; i < enters; i++) {
            Message.ENTER.send(hovered.get(i), primary());
        }
        before.clear();
        spare = before;
    }

    boolean press(MouseButton button, int heldModifiers) {
        PointerEvent event = event(button);
        // A release can get lost, as when another window takes the mouse.
        end(event, false);
        refreshHover();
        Node target = hitNode();
        modifiers = heldModifiers;
        event.down = true;
        event.captured = target != null;
        event.pressX = x;
        event.pressY = y;
        event.useDragThreshold = true;
        event.clicked = Message.CLICK.nearest(target);
        event.dragged = Message.DRAG.nearest(target);
        Node taker = Message.DOWN.nearest(target);
        event.pressed = taker != null ? taker : event.clicked;
        event.travelling = false;
        event.scopesOpened = events.scopes.opened();
        ownership.begin(event, target);
        countClick(event);

        events.selection.beginPress(events.now());
        // A finger that lands beside any control must not deselect what another pointer is working.
        if (event.owner
                && (Message.isControl(event.pressed) || !ownership.isOwnedByAnother(events.selected(), event))) {
            events.selection.pointAt(target);
        }
        // Deselecting a field runs its listeners, which may have covered the target, say with an error message.
        enterAndExit();
        Node held = heldBy(event);
        if (held == null || isOver(held)) {
            Message.DOWN.send(taker, event);
            Message.MAY_DRAG.send(event.dragged, event);
        } else {
            event.pressed = null;
            letGo(event, null);
        }
        events.selection.endPress();
        return event.captured;
    }

    void release(MouseButton button) {
        refreshHover();
        end(event(button), true);
    }

    /** Ends all presses without a click or a drop. */
    void cancel() {
        for (PointerEvent event : buttons) {
            end(event, false);
        }
    }

    boolean scroll(float amountX, float amountY, boolean inPixels) {
        refreshHover();
        pixelsPerNotch = inPixels ? UNITS_PER_NOTCH * events.ui.contentScale() : 0;
        scrollX = inPixels ? amountX / pixelsPerNotch : amountX;
        scrollY = inPixels ? amountY / pixelsPerNotch : amountY;
        Message.SCROLL.bubble(hitNode(), primary());
        scrollX = 0;
        scrollY = 0;
        return hit != null;
    }

    /** Returns what keeps a handler from beginning a drag by this pointer, or from going on with one. */
    Hindrance hindranceTo(DragHandler handler) {
        UIBehaviour component = (UIBehaviour) handler;
        if (!component.isActiveAndEnabled()
                || !component.node().isShown()
                || (handler instanceof Control control && !control.isInteractable())) {
            return Hindrance.SWITCHED_OFF;
        }
        return handler instanceof Control && !canHold(component.node()) ? Hindrance.OUT_OF_SIGHT : Hindrance.NONE;
    }

    /**
     * Ends a press that a modal has opened over, and a drag that none of its handlers may go on with. Any other press that is out of
     * reach only loses its click, and still gets its up at the release: it may be what keeps the cover open, as with "hold to preview".
     */
    private void keepInReach(PointerEvent event) {
        Node pressed = event.pressed;
        Node held = heldBy(event);
        if ((held != null && events.scopes.isBehindModal(held, event.scopesOpened))
                || (event.dragged != null && event.dragging && event.dragged.isDestroyed())
                || (event.dragging && hindranceTo(event).exceeds(event.ownDoing))) {
            letGo(event, null);
        } else if (pressed != null && (event.holding || event.clicked != null) && !mayGoOnPressing(pressed)) {
            event.cancelClick();
        }
    }

    /** Returns the least of its handlers' hindrances. */
    private Hindrance hindranceTo(PointerEvent event) {
        Hindrance least = Hindrance.SWITCHED_OFF;
        for (int i = 0; i < event.dragHandlers.size(); i++) {
            Hindrance hindrance = hindranceTo(event.dragHandlers.get(i));
            least = least.exceeds(hindrance) ? hindrance : least;
        }
        return least;
    }

    private boolean mayGoOnPressing(Node node) {
        return node.isShown() && (!Message.isControl(node) || canHold(node));
    }

    private boolean canHold(Node control) {
        return isOver(control) || events.reach.canHold(control, x, y);
    }

    private void countClick(PointerEvent event) {
        double now = events.now();
        boolean again = event.pressed != null
                && event.pressed == event.lastPressed
                && now - event.pressTime < DOUBLE_CLICK_SECONDS;
        event.clickCount = again ? event.clickCount + 1 : 1;
        event.lastPressed = event.pressed;
        event.pressTime = now;
    }

    private void drag(PointerEvent event) {
        if (event.dragged != null && !event.dragging && isPastThreshold(event)) {
            beginDrag(event);
        }
        if (event.down && !event.travelling && (event.dragging || isPastThreshold(event))) {
            Node pressed = event.pressed;
            boolean onItsNode = pressed != null && event.owner && isOver(pressed);
            event.travelling = event.dragging || !onItsNode;
            ownership.pinch(event, event.dragging ? event.dragged : onItsNode ? pressed : null);
        }
        if (event.dragging && event.dragged != null && !event.dragged.isDestroyed()) {
            sendDrag(event.dragged, event);
        }
    }

    /** Sends a drag, and notes if that carried its node out of sight, as a window under a bar, which must not end the drag. */
    private void sendDrag(Node node, PointerEvent event) {
        node.localToScreen(0, 0, carriedFrom);
        Message.DRAG.send(node, event);
        if (event.ownDoing == Hindrance.NONE
                && !node.isDestroyed()
                && node.localToScreen(0, 0, scratch)
                && !scratch.equals(carriedFrom)
                && Message.isControl(node)) {
            // The hover is from before the move, and may still say that the pointer is over the node.
            enterAndExit();
            event.ownDoing = hindranceTo(event) == Hindrance.OUT_OF_SIGHT ? Hindrance.OUT_OF_SIGHT : Hindrance.NONE;
        }
    }

    private boolean isPastThreshold(PointerEvent event) {
        float threshold = events.dragThreshold() * events.ui.contentScale();
        return !event.useDragThreshold || Vector2f.length(x - event.pressX, y - event.pressY) >= threshold;
    }

    /** A drag that every handler declines is offered again at the next move, which may go in another direction. */
    private void beginDrag(PointerEvent event) {
        Node taker = Message.OFFER_DRAG.bubble(event.dragged, event);
        if (taker == null) {
            return;
        }
        event.dragged = taker;
        event.dragging = true;
        Message.BEGIN_DRAG.send(taker, event);
        // Drag and drop often hides its source, or shows an icon or drop zones over it.
        events.reach.afterLayout();
        enterAndExit();
        event.ownDoing = hindranceTo(event);
        if (event.pressed != taker) {
            event.clicked = null;
            lift(event);
        }
    }

    private void end(PointerEvent event, boolean completed) {
        event.down = false;
        event.captured = false;
        letGo(event, completed ? hitNode() : null);
        event.owner = event.isPrimary();
    }

    /** Ends a press and its drag. With a target, that is a release over it, which may click and drop. */
    private static void letGo(PointerEvent event, @Nullable Node target) {
        boolean clicks = event.clicked != null && event.clicked == Message.CLICK.nearest(target);
        lift(event);
        if (clicks) {
            Message.CLICK.send(event.clicked, event);
        }
        if (event.dragging && event.dragged != null && !event.dragged.isDestroyed()) {
            Message.DROP.send(Message.DROP.nearest(target), event);
            Message.END_DRAG.send(event.dragged, event);
        }
        event.owner = false;
        event.dragging = false;
        event.dragHandlers.clear();
        event.dragged = null;
        event.clicked = null;
    }

    private static @Nullable Node heldBy(PointerEvent event) {
        return event.pressed == null ? event.dragged : event.pressed;
    }

    static boolean isWithin(@Nullable Node node, @Nullable Node top) {
        return node != null && top != null && !node.isDestroyed() && node.isChildOf(top);
    }

    private static void lift(PointerEvent event) {
        Node pressed = event.pressed;
        event.pressed = null;
        event.holding = false;
        Message.UP.send(pressed, event);
    }

    private @Nullable Node hitNode() {
        return hit == null ? null : hit.node();
    }

    PointerEvent primary() {
        return event(MouseButton.LEFT);
    }

    @SuppressWarnings("EnumOrdinal")
    private PointerEvent event(MouseButton button) {
        return buttons[button.ordinal()];
    }
}
