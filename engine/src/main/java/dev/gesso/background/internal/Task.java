package dev.gesso.background.internal;

import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A {@link Worker}'s piece of work. It runs at most once, on the worker's thread or on one that cannot do without the result. */
public final class Task<T> {
    /** Held while the work runs, so taking it is waiting for that. An interrupt does not end the wait. */
    private final ReentrantLock running = new ReentrantLock();

    private volatile @Nullable Supplier<T> work;
    private volatile boolean done;
    private @Nullable T result;
    private @Nullable Throwable failure;

    Task(Supplier<T> work) {
        this.work = work;
    }

    /** Returns whether {@link #join} would return or throw at once. */
    public boolean isDone() {
        return done;
    }

    /**
     * Returns the result, or throws what the work threw. Work that has not started runs here, ahead of the queue.
     *
     * @throws CancellationException if it was cancelled before it started
     */
    public T join() {
        run();
        if (result != null) {
            return result;
        } else if (failure instanceof Error error) {
            throw error;
        }
        throw failure instanceof RuntimeException exception ? exception : new CancellationException();
    }

    /**
     * Drops the work if it has not started, and otherwise waits for it to end. What it uses may then be freed.
     *
     * @return the result, for the caller to dispose of, or null if there is none
     */
    public @Nullable T cancel() {
        work = null;
        run();
        return result;
    }

    void run() {
        if (done) {
            return;
        }
        running.lock();
        try {
            Supplier<T> claimed = work;
            work = null;
            if (claimed != null) {
                result = claimed.get();
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        } finally {
            done = true;
            running.unlock();
        }
    }
}
