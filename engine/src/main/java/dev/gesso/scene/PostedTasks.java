package dev.gesso.scene;

import java.util.ArrayList;
import java.util.List;

/** The tasks that any thread has left for a UI's next update. */
final class PostedTasks {
    private List<Runnable> waiting = new ArrayList<>();
    private List<Runnable> running = new ArrayList<>();
    private volatile boolean any;
    private boolean closed;

    /** Returns false once the UI has closed. */
    synchronized boolean add(Runnable task) {
        if (!closed) {
            waiting.add(task);
            any = true;
        }
        return !closed;
    }

    boolean areWaiting() {
        return any;
    }

    /** Runs those that are waiting now. What they post waits for the next call. */
    void run(Ui ui) {
        takeWaiting();
        for (int i = 0; i < running.size() && !ui.isClosed(); i++) {
            try {
                running.get(i).run();
            } catch (Throwable failure) {
                ui.problems.error(ui.root(), "A posted task failed", failure);
            }
        }
        running.clear();
    }

    synchronized void close() {
        closed = true;
        waiting.clear();
        any = false;
    }

    private synchronized void takeWaiting() {
        List<Runnable> empty = running;
        running = waiting;
        waiting = empty;
        any = false;
    }
}
