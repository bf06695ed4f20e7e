package dev.gesso.event;

import dev.gesso.guard.internal.Guards;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.ArrayDeque;

/** Runs a UI's inputs one at a time. One that a handler gives waits until the input that called the handler is done. */
final class InputQueue {
    /** The arguments are the input's own, so that those which come in every frame need not capture any. */
    interface Input {
        boolean apply(int id, float x, float y);
    }

    /** A handler may give any number of inputs. If their handlers give more than this in turn, they are in a loop. */
    private static final int MAX_FOLLOW_UPS = 1024;

    private final Ui ui;
    private final Guards guards;
    private final Selection selection;
    private final ArrayDeque<Runnable> waiting = new ArrayDeque<>();
    private boolean delivering;
    private int room;

    InputQueue(Ui ui, Selection selection) {
        this.ui = ui;
        this.selection = selection;
        guards = ui.service(Guards.class, Guards::missing);
    }

    /** Returns whether the input was consumed, which one that has to wait is not. */
    boolean deliver(Input input, int id, float x, float y) {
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
        selection.dropIfHidden();
        return !ui.isClosed() && input.apply(id, x, y);
    }

    private void enqueue(Runnable input) {
        if (room > 0) {
            waiting.add(input);
        } else if (room == 0) {
            Node selected = selection.get();
            guards.loops().report(selected == null ? ui.root() : selected, "input handlers keep giving more input");
        }
        room--;
    }
}
