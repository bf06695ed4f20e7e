package dev.gesso.event;

import dev.gesso.scene.Job;
import dev.gesso.scene.Node;
import dev.gesso.scene.UpdatePhase;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Predicate;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Routes keys and gamepad input to the selection, as keys first and then as navigation. */
final class Navigator {
    private static final float DEAD_ZONE = 0.6f;

    /** A direction holds until the stick is this much further back or round, or a trembling thumb would move in every frame. */
    private static final float HYSTERESIS = 0.75f;

    private static final float REPEAT_DELAY = 0.5f;
    private static final float REPEAT_INTERVAL = 0.1f;

    boolean enabled = true;

    @Nullable
    Node firstSelected;

    private final Node root;
    private final Selection selection;
    private final Scopes scopes;
    private final Predicate<Node> inReach;
    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private final Set<Key> consumed = EnumSet.noneOf(Key.class);
    /** The held keys that went down while no text was wanted. One of them may have opened the field that wants it now. */
    private final Set<Key> early = EnumSet.noneOf(Key.class);

    private boolean earlyKeyTypes;
    private @Nullable MoveDirection stick;

    /** Scheduled while the stick is held and its moves are consumed. */
    private final Job repeater;

    Navigator(Node root, Selection selection, Scopes scopes, Predicate<Node> inReach, InputQueue inputs) {
        this.root = root;
        this.scopes = scopes;
        this.inReach = inReach;
        this.selection = selection;
        InputQueue.Input repeat = (id, x, y) -> moveWithStick();
        repeater = new Job(root, UpdatePhase.TIMERS, () -> inputs.deliver(repeat, 0, 0, 0)).setIgnoreTimeScale(true);
    }

    boolean keyDown(Key key, int modifiers) {
        KeyEvent event = new KeyEvent(key, modifiers, !held.add(key));
        if (!event.repeat()) {
            consumed.remove(key);
        }
        if (key == Key.TAB) {
            selection.typing.commit();
        }
        boolean editing = selection.textHandler() != null;
        if (!editing && (key.typesText() || key == Key.ENTER)) {
            early.add(key);
        }
        earlyKeyTypes = key.typesText() && early.contains(key);
        if (key.typesText()) {
            selection.typing.expectNoCommit();
        }
        // While an input method composes, Backspace, Enter and the arrows are its own.
        boolean used = (editing && (selection.typing.isComposing() || early.contains(key)))
                || Message.KEY.bubble(keyTarget(key), event) != null
                || navigate(event);
        if (used && editing && key != Key.PAGE_UP && key != Key.PAGE_DOWN && selection.textHandler() != null) {
            selection.bringBack();
        }
        if (used && !event.repeat()) {
            consumed.add(key);
        }
        return used;
    }

    /** A click on a dialog's text leaves nothing selected, and the page keys should still scroll it. */
    private @Nullable Node keyTarget(Key key) {
        FocusScope scope = scopes.top();
        boolean pages = key == Key.PAGE_UP || key == Key.PAGE_DOWN;
        return enabled && pages && scope != null && selection.get() == null ? scope.first() : selection.keyTarget();
    }

    /** The game gets the release of every key whose press it got, so that none sticks. */
    boolean keyUp(Key key) {
        held.remove(key);
        earlyKeyTypes &= !early.remove(key);
        return consumed.remove(key);
    }

    /** Returns whether the text that arrives now was typed by a key that was down before text was wanted. */
    boolean takeEarlyText() {
        boolean typed = earlyKeyTypes;
        earlyKeyTypes = false;
        return typed;
    }

    void releaseAll() {
        early.clear();
        earlyKeyTypes = false;
        held.clear();
        stick = null;
        repeater.cancel();
    }

    boolean tilt(float x, float y) {
        MoveDirection direction = stick != null && holds(stick, x, y) ? stick : directionOf(x, y);
        if (direction != stick) {
            stick = direction;
            repeater.scheduleRepeating(REPEAT_DELAY, REPEAT_INTERVAL);
            return moveWithStick();
        }
        return repeater.isScheduled();
    }

    private boolean moveWithStick() {
        if (stick == null || !move(stick)) {
            repeater.cancel();
        }
        return repeater.isScheduled();
    }

    boolean move(MoveDirection direction) {
        if (!enabled) {
            return false;
        }
        Node origin = selection.origin();
        if (origin == null) {
            return start();
        }
        boolean resumes = selection.get() == null;
        boolean reached = resumes ? inReach.test(origin) : selection.inReach() != null;
        selection.setFocusVisible(true);
        if (!reached && selection.isArriving()) {
            return true;
        }
        boolean handled = (reached ? Message.MOVE : Message.MOVE_AWAY).send(origin, direction);
        if (reached && !resumes) {
            return handled;
        }
        // From under a cover, no control need lie in that direction, and the first one in reach will do.
        return selection.inReach() != null
                || (!reached && focus(nextStop(null, false)))
                || (selection.get() != null && scopes.top() != null)
                || start();
    }

    /** In a scope with nothing selected, the first press shows what the next would fire. */
    boolean submit() {
        if (!enabled) {
            return false;
        }
        if (selection.inReach() == null) {
            return scopes.top() != null && (selection.get() != null || start());
        }
        selection.bringBack();
        return command(Message.SUBMIT);
    }

    boolean cancel() {
        return enabled && (command(Message.CANCEL) || scopes.cancel());
    }

    private boolean command(Message<?, Node> message) {
        Node selected = selection.inReach();
        if (selected == null) {
            return false;
        }
        selection.setFocusVisible(true);
        return message.send(selected, selected);
    }

    private boolean navigate(KeyEvent event) {
        if (event.has(KeyEvent.CONTROL | KeyEvent.ALT | KeyEvent.SUPER)) {
            return false;
        }
        return switch (event.key()) {
            case LEFT -> move(MoveDirection.LEFT);
            case RIGHT -> move(MoveDirection.RIGHT);
            case UP -> move(MoveDirection.UP);
            case DOWN -> move(MoveDirection.DOWN);
            case ENTER, SPACE -> event.repeat() ? consumed.contains(event.key()) : submit();
            case ESCAPE -> event.repeat() ? consumed.contains(event.key()) : cancel();
            case TAB -> enabled && tab(event.has(KeyEvent.SHIFT));
            default -> false;
        };
    }

    private boolean tab(boolean backwards) {
        Node origin = selection.origin();
        if (origin == null && start()) {
            return true;
        }
        Node next = nextStop(origin, backwards);
        return focus(next == null ? selection.inReach() : next) || scopes.top() != null;
    }

    private @Nullable Node nextStop(@Nullable Node from, boolean backwards) {
        FocusScope scope = scopes.top();
        return TabOrder.next(scope == null ? root : scope.node(), from, backwards, inReach);
    }

    /** Selects something when nothing is. An open scope keeps the input from the game even if it has nothing to select. */
    private boolean start() {
        FocusScope scope = scopes.top();
        if (scope != null) {
            focus(scope.first());
            return true;
        }
        Node named = firstSelected;
        return named != null && named.isShown() && focus(inReach.test(named) ? named : nextStop(null, false));
    }

    private boolean focus(@Nullable Node node) {
        if (node == null || !node.isShown()) {
            return false;
        }
        selection.setFocusVisible(true);
        return selection.set(node);
    }

    private static boolean holds(MoveDirection direction, float x, float y) {
        float along = x * direction.x() + y * direction.y();
        float across = Math.abs(direction.isHorizontal() ? y : x);
        return along >= HYSTERESIS * across && Vector2f.length(x, y) >= HYSTERESIS * DEAD_ZONE;
    }

    private static @Nullable MoveDirection directionOf(float x, float y) {
        if (x * x + y * y < DEAD_ZONE * DEAD_ZONE) {
            return null;
        }
        if (Math.abs(x) > Math.abs(y)) {
            return x > 0 ? MoveDirection.RIGHT : MoveDirection.LEFT;
        }
        return y > 0 ? MoveDirection.UP : MoveDirection.DOWN;
    }
}
