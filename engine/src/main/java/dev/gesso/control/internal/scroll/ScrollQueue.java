package dev.gesso.control.internal.scroll;

import dev.gesso.scene.Job;
import dev.gesso.scene.Ui;
import dev.gesso.scene.UpdatePhase;
import java.util.ArrayDeque;

/** Brings a UI's changed scroll views up to date in the phase {@link UpdatePhase#SCROLL}. */
final class ScrollQueue {
    /** Listeners that keep scrolling each other's views get this many more turns, and then wait for the next update. */
    private static final int EXTRA_TURNS = 256;

    private final ArrayDeque<Scroller> waiting = new ArrayDeque<>();
    private final Job drain;

    private ScrollQueue(Ui ui) {
        drain = new Job(ui.root(), UpdatePhase.SCROLL, this::drain);
    }

    static ScrollQueue of(Ui ui) {
        return ui.service(ScrollQueue.class, ScrollQueue::new);
    }

    void add(Scroller view) {
        waiting.add(view);
        drain.schedule();
    }

    private void drain() {
        for (int turns = waiting.size() + EXTRA_TURNS; turns > 0 && !waiting.isEmpty(); turns--) {
            Scroller view = waiting.remove();
            try {
                view.takeTurn();
            } catch (Throwable failure) {
                view.owner.ui().reportProblem(view.owner, "failed to scroll", failure);
            }
        }
        // Each view that was added meanwhile has scheduled another drain.
        if (waiting.isEmpty()) {
            drain.cancel();
        }
    }
}
