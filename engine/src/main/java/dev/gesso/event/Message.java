package dev.gesso.event;

import dev.gesso.guard.internal.Guards;
import dev.gesso.guard.internal.LoopGuard;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One method of a handler interface, and the ways to deliver it. A handler may change or destroy the tree, and one that throws is
 * reported and stops nothing else.
 *
 * @param <H> the interface
 * @param <E> what the method is given
 */
final class Message<H, E> {
    static final Message<PointerEnterHandler, PointerEvent> ENTER =
            of(PointerEnterHandler.class, PointerEnterHandler::onPointerEnter);
    static final Message<PointerExitHandler, PointerEvent> EXIT =
            closing(PointerExitHandler.class, PointerExitHandler::onPointerExit);
    static final Message<PointerMoveHandler, PointerEvent> HOVER =
            of(PointerMoveHandler.class, PointerMoveHandler::onPointerMove);
    static final Message<PointerDownHandler, PointerEvent> DOWN =
            of(PointerDownHandler.class, PointerDownHandler::onPointerDown);
    static final Message<PointerUpHandler, PointerEvent> UP =
            closing(PointerUpHandler.class, PointerUpHandler::onPointerUp);
    static final Message<PointerClickHandler, PointerEvent> CLICK =
            of(PointerClickHandler.class, PointerClickHandler::onPointerClick);
    static final Message<DragHandler, PointerEvent> MAY_DRAG =
            of(DragHandler.class, DragHandler::onInitializePotentialDrag);
    static final Message<DragHandler, PointerEvent> OFFER_DRAG = new Message<>(
            DragHandler.class,
            (handler, event) -> event.pointer.hindranceTo(handler) == Hindrance.NONE
                    && handler.acceptsDrag(event)
                    && event.dragHandlers.add(handler));
    static final Message<DragHandler, PointerEvent> BEGIN_DRAG =
            of(DragHandler.class, ifAccepted(DragHandler::onBeginDrag));
    static final Message<DragHandler, PointerEvent> DRAG = of(DragHandler.class, ifAccepted(DragHandler::onDrag));
    static final Message<DragHandler, PointerEvent> END_DRAG =
            closing(DragHandler.class, ifAccepted(DragHandler::onEndDrag));
    static final Message<Control, PointerEvent> PRESS_CANCELLED =
            of(Control.class, (control, event) -> control.onPressCancelled());
    static final Message<DropHandler, PointerEvent> DROP = of(DropHandler.class, DropHandler::onDrop);
    static final Message<ScrollHandler, PointerEvent> SCROLL = new Message<>(
            ScrollHandler.class,
            (handler, event) ->
                    (!(handler instanceof Control control) || control.isInteractable()) && handler.onScroll(event));

    static final Message<SelectHandler, Node> SELECT = of(SelectHandler.class, (handler, node) -> handler.onSelect());
    static final Message<SelectHandler, Node> FOCUS_VISIBILITY =
            of(SelectHandler.class, (handler, node) -> handler.onFocusVisibilityChanged());
    static final Message<DeselectHandler, Node> DESELECT =
            of(DeselectHandler.class, (handler, node) -> handler.onDeselect());
    static final Message<SubmitHandler, Node> SUBMIT = of(SubmitHandler.class, (handler, node) -> handler.onSubmit());
    static final Message<CancelHandler, Node> CANCEL = of(CancelHandler.class, (handler, node) -> handler.onCancel());
    static final Message<RevealHandler, Node> REVEAL = of(RevealHandler.class, RevealHandler::onReveal);
    static final Message<TabStop, Node> IS_TAB_STOP = new Message<>(TabStop.class, (stop, node) -> stop.isTabStop());
    static final Message<MoveHandler, MoveDirection> MOVE = of(MoveHandler.class, MoveHandler::onMove);
    static final Message<MoveHandler, MoveDirection> MOVE_AWAY = of(MoveHandler.class, MoveHandler::onMoveAway);
    static final Message<KeyHandler, KeyEvent> KEY = new Message<>(KeyHandler.class, KeyHandler::onKey);
    static final Message<TextInputHandler, String> TEXT = of(TextInputHandler.class, TextInputHandler::onText);

    private final Class<H> type;
    private final BiPredicate<H, E> method;
    private final boolean reachesInactive;

    private Message(Class<H> type, BiPredicate<H, E> method) {
        this(type, method, false);
    }

    private Message(Class<H> type, BiPredicate<H, E> method, boolean reachesInactive) {
        this.type = type;
        this.method = method;
        this.reachesInactive = reachesInactive;
    }

    /** Makes a message that counts as used by any handler that gets it. */
    static <H, E> Message<H, E> of(Class<H> type, BiConsumer<H, E> method) {
        return new Message<>(type, (handler, event) -> {
            method.accept(handler, event);
            return true;
        });
    }

    /** Makes a message that ends what another began. It also reaches a node that was hidden meanwhile, so that nothing sticks. */
    private static <H, E> Message<H, E> closing(Class<H> type, BiConsumer<H, E> method) {
        return new Message<>(type, of(type, method).method, true);
    }

    /** Limits a drag's message to the handlers that accepted the drag. */
    private static BiConsumer<DragHandler, PointerEvent> ifAccepted(BiConsumer<DragHandler, PointerEvent> method) {
        return (handler, event) -> {
            if (event.dragHandlers.contains(handler)) {
                method.accept(handler, event);
            }
        };
    }

    /** Returns a node's first enabled component of an interface. */
    static <H> @Nullable H handlerOn(@Nullable Node node, Class<H> type) {
        for (UIBehaviour at = node == null ? null : node.firstComponent(); at != null; at = at.nextComponent()) {
            if (at.isActiveAndEnabled() && type.isInstance(at)) {
                return type.cast(at);
            }
        }
        return null;
    }

    static boolean isControl(@Nullable Node node) {
        return handlerOn(node, Control.class) != null;
    }

    /** Returns the nearest node, at or above one, with an enabled component of an interface. */
    static @Nullable Node nearest(@Nullable Node from, Class<?> type) {
        Node node = from;
        while (node != null && handlerOn(node, type) == null) {
            node = node.parent();
        }
        return node;
    }

    @Nullable Node nearest(@Nullable Node from) {
        return nearest(from, type);
    }

    /** Delivers to all of a node's enabled handlers, and returns whether any used it. */
    boolean send(@Nullable Node node, E event) {
        boolean used = false;
        for (UIBehaviour at = node == null ? null : node.firstComponent(); at != null; at = at.nextComponent()) {
            boolean listens = reachesInactive ? at.isEnabled() && !at.isDestroyed() : at.isActiveAndEnabled();
            if (listens && type.isInstance(at)) {
                try {
                    used |= call(at, event);
                } catch (Throwable failure) {
                    at.ui().reportProblem(at, "failed as a " + type.getSimpleName(), failure);
                    used = true;
                }
            }
        }
        return used;
    }

    private boolean call(UIBehaviour handler, E event) {
        LoopGuard loops = handler.ui().service(Guards.class, Guards::missing).loops();
        int outer = loops.enter(handler, handler);
        if (outer == LoopGuard.REFUSED) {
            return true;
        }
        try {
            return method.test(type.cast(handler), event);
        } finally {
            loops.exit(outer);
        }
    }

    /** Delivers from a node upwards until one uses it, and returns that one. */
    @Nullable Node bubble(@Nullable Node from, E event) {
        Node node = from;
        while (node != null && !send(node, event)) {
            node = node.parent();
        }
        return node;
    }
}
