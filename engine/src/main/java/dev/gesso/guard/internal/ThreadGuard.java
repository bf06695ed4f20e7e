package dev.gesso.guard.internal;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread at a time use an object, and refuses any other with an exception that names both. The object has no fixed
 * owner, so it can be handed from thread to thread with no call.
 *
 * <p>A call that allocates or frees records, runs native code or runs callbacks <em>holds</em> the guard:
 *
 * <pre>{@code
 * try (var held = threads.hold()) { ... }
 * }</pre>
 *
 * <p>That takes one atomic instruction, which would be much of a setter's time. So a setter that only overwrites its own record
 * just {@linkplain #check checks} that no other thread holds it.
 */
public class ThreadGuard implements AutoCloseable {
    private static final long NOBODY = 0;
    private static final long MAX_WAIT_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long RETRY_NANOS = TimeUnit.MICROSECONDS.toNanos(20);

    private final String guarded;
    private final AtomicInteger holds = new AtomicInteger();

    /** An id, since storing a reference costs a memory fence under some collectors. */
    private long holderId = NOBODY;

    private Thread lastHolder = Thread.currentThread();
    private @Nullable Thread favoured;

    /** Takes the name of what it guards, such as "Ui". */
    public ThreadGuard(String guarded) {
        this.guarded = guarded;
    }

    /**
     * Holds the guard until the result is closed. The result is null if this thread holds it already.
     *
     * @throws IllegalStateException if another thread holds it
     */
    public final @Nullable ThreadGuard hold() {
        Thread caller = Thread.currentThread();
        if (holderId == caller.getId()) {
            return null;
        }
        if (!holds.compareAndSet(0, 1)) {
            contend(caller);
        }
        if (lastHolder != caller) {
            lastHolder = caller;
        }
        holderId = caller.getId();
        return this;
    }

    /** Throws an {@link IllegalStateException} if another thread holds the guard. */
    public final void check() {
        if (holderId != NOBODY && holderId != Thread.currentThread().getId()) {
            hold();
            release();
        }
    }

    /**
     * From now on, has the calling thread wait its turn where another would be refused. The thread that runs a game's frames is
     * not the one at fault, and an exception there would end the game.
     */
    public final void favourThisThread() {
        if (favoured != Thread.currentThread()) {
            favoured = Thread.currentThread();
        }
    }

    @Override
    public final void close() {
        try {
            beforeRelease();
        } finally {
            release();
        }
    }

    /** Runs as the outermost call ends, while it still holds the guard. */
    protected void beforeRelease() {}

    /** Runs on a thread that is about to be refused, and returns the advice that ends the message. */
    protected String refusing() {
        return "give each thread its own";
    }

    private void release() {
        holderId = NOBODY;
        holds.lazySet(0);
    }

    private void contend(Thread caller) {
        long start = System.nanoTime();
        while (!holds.compareAndSet(0, 1)) {
            Thread holder = lastHolder;
            // For a moment after a thread takes the guard, lastHolder is still the one before it.
            boolean named = holder.getId() == holderId;
            if (named && (caller != favoured || System.nanoTime() - start > MAX_WAIT_NANOS)) {
                throw new IllegalStateException("Thread '%s' cannot use this %s while thread '%s' is using it; %s"
                        .formatted(caller.getName(), guarded, holder.getName(), refusing()));
            }
            LockSupport.parkNanos(RETRY_NANOS);
        }
    }
}
