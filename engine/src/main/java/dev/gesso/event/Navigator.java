package dev.gesso.event;

import dev.gesso.event.internal.queue.InputQueue;
import dev.gesso.scene.Job;
import dev.gesso.scene.Node;
import dev.gesso.scene.UpdatePhase;
import java.util.function.Predicate;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Moves the selection, submits and cancels, for the gamepad and for the keys that no handler has used. */
final class Navigator {
    private static final float DEAD_ZONE = 0.6f;

    /** Scales the dead zone and the diagonals in favour of the held direction, so that a trembling thumb makes no extra moves. */
    private static final float HYSTERESIS = 0.75f;

    private static final float REPEAT_DELAY = 0.5f;
    private static final float REPEAT_INTERVAL = 0.1f;

    boolean enabled = true;

    @Nullable Node firstSelected;

    private final Node root;
    private final Selection selection;
    private final Scopes scopes;
    private final Predicate<Node> inReach;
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

    void releaseStick() {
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
        // If the origin is covered and no control lies in that direction, the first one in reach will do.
        return selection.inReach() != null
                || (!reached && focus(nextStop(null, false)))
                || (selection.get() != null && scopes.top() != null)
                || start();
    }

    /** In a scope with nothing selected, the first submit only selects a control. */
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
        FocusScope scope = scopes.top();
        return enabled && (command(Message.CANCEL) || (scope != null && scope.cancel()));
    }

    private boolean command(Message<?, Node> message) {
        Node selected = selection.inReach();
        if (selected == null) {
            return false;
        }
        selection.setFocusVisible(true);
        return message.send(selected, selected);
    }

    boolean tab(boolean backwards) {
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
