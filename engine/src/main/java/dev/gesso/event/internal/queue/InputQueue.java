package dev.gesso.event.internal.queue;

import dev.gesso.guard.internal.Guards;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.ArrayDeque;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a UI's inputs one at a time. One that a handler gives waits until the input that called the handler is done. */
public final class InputQueue {
    /** Returns whether it was consumed. It is passed its arguments, so that a lambda for a frequent input need not capture them. */
    public interface Input {
        boolean apply(int id, float x, float y);
    }

    /** A handler may give any number of inputs. If their handlers give more than this in turn, they are in a loop. */
    private static final int MAX_FOLLOW_UPS = 1024;

    private final Ui ui;
    private final Guards guards;
    private final Runnable beforeEach;
    private final Supplier<@Nullable Node> culprit;
    private final ArrayDeque<Runnable> waiting = new ArrayDeque<>();
    private boolean delivering;

    /** How many more inputs may wait. It is negative once a loop has been reported. */
    private int room;

    /** Takes what to run before each input, and the node, if any, to name in the report of a loop. */
    public InputQueue(Ui ui, Runnable beforeEach, Supplier<@Nullable Node> culprit) {
        this.ui = ui;
        this.beforeEach = beforeEach;
        this.culprit = culprit;
        guards = ui.service(Guards.class, Guards::missing);
    }

    /** Returns whether the input was consumed, which one that has to wait is not. */
    public boolean deliver(Input input, int id, float x, float y) {
        try (var held = guards.threads().hold()) {
            if (delivering) {
                enqueue(() -> run(input, id, x, y));
                return false;
            }
            delivering = true;
            try {
                room = Integer.MAX_VALUE;
                boolean consumed = run(input, id, x, y);
                room = MAX_FOLLOW_UPS + waiting.size();
                while (!waiting.isEmpty()) {
                    waiting.remove().run();
                }
                return consumed;
            } finally {
                delivering = false;
            }
        }
    }

    /** A closed UI ignores input, since a host's callbacks may outlive it. */
    private boolean run(Input input, int id, float x, float y) {
        beforeEach.run();
        return !ui.isClosed() && input.apply(id, x, y);
    }

    private void enqueue(Runnable input) {
        if (room > 0) {
            waiting.add(input);
        } else if (room == 0) {
            Node node = culprit.get();
            guards.loops().report(node == null ? ui.root() : node, "input handlers keep giving more input");
        }
        room--;
    }
}
