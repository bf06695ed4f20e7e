package dev.gesso.scene;

import dev.gesso.guard.internal.ThreadGuard;

/** A UI's guard against a second thread. It knows when the outermost call ends, so it also runs what had to wait for that. */
final class UiGuard extends ThreadGuard {
    /** Whether a thread has been refused since the last update, which clears this. */
    volatile boolean refused;

    private final Runnable finish;
    private boolean finishDue;

    UiGuard(Runnable finish) {
        super("Ui");
        this.finish = finish;
    }

    /** Has {@code finish} run as the outermost call ends, which is now if there is none. */
    void finishLater() {
        try (var held = hold()) {
            finishDue = true;
        }
    }

    @Override
    protected void beforeRelease() {
        while (finishDue) {
            finishDue = false;
            finish.run();
        }
    }

    @Override
    protected String refusing() {
        refused = true;
        return "hand the work to that thread with ui.post(task)";
    }
}
