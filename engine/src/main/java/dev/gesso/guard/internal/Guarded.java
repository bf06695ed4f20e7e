package dev.gesso.guard.internal;

import org.jspecify.annotations.Nullable;

/** Lets an owner put an object under its own guard through {@link ThreadGuard#adopt}, with no public member on the object. */
public abstract class Guarded {
    ThreadGuard threads;

    /** Starts with a guard of its own, which refuses a second thread under some name. */
    protected Guarded(String name) {
        threads = new ThreadGuard(name);
    }

    /** Does as {@link ThreadGuard#hold}. */
    protected final @Nullable ThreadGuard hold() {
        return threads.hold();
    }
}
