package dev.gesso.background.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks in turn on a daemon thread. The thread exists only while there is work, so an idle worker costs nothing, and one that
 * is never closed leaks nothing. Any thread may use it.
 */
public final class Worker implements AutoCloseable {
    private final String threadName;
    private final Deque<Task<?>> waiting = new ArrayDeque<>();

    /** The latest thread. It may have ended. */
    private @Nullable Thread thread;

    private boolean working;

    public Worker(String threadName) {
        this.threadName = threadName;
    }

    /** Queues work behind all that waits. It must not return null. */
    public synchronized <T> Task<T> submit(Supplier<T> work) {
        Task<T> task = new Task<>(work);
        start();
        waiting.addLast(task);
        return task;
    }

    /** Moves a task that still waits to the head of the queue. */
    public synchronized void hurry(Task<?> task) {
        if (waiting.remove(task)) {
            waiting.addFirst(task);
        }
    }

    /** Returns whether it has finished with every task. */
    public synchronized boolean isIdle() {
        return !working;
    }

    /** Cancels the tasks that wait, and waits for the thread to end. */
    @Override
    public void close() {
        List<Task<?>> dropped;
        Thread last;
        synchronized (this) {
            dropped = List.copyOf(waiting);
            waiting.clear();
            last = thread;
        }
        dropped.forEach(Task::cancel);
        awaitEnd(last);
    }

    private void start() {
        if (!working) {
            Thread previous = thread;
            // Each thread outlives the one before it, so that closing need only wait for the last.
            Thread next = new Thread(() -> work(previous), threadName);
            next.setDaemon(true);
            next.start();
            thread = next;
            working = true;
        }
    }

    private void work(@Nullable Thread previous) {
        awaitEnd(previous);
        for (Task<?> task = take(); task != null; task = take()) {
            task.run();
        }
    }

    private synchronized @Nullable Task<?> take() {
        working = !waiting.isEmpty();
        return waiting.poll();
    }

    /** An interrupt is kept for later, since the caller goes on to free what the thread uses. */
    private static void awaitEnd(@Nullable Thread other) {
        boolean interrupted = false;
        while (other != null && other.isAlive()) {
            try {
                other.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
