package dev.gesso.background.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WorkerTest {
    private final Worker worker = new Worker("test worker");
    private final Semaphore gate = new Semaphore(0);
    private final CompletableFuture<Thread> workerThread = new CompletableFuture<>();
    private final Task<String> blocking = worker.submit(() -> {
        workerThread.complete(Thread.currentThread());
        gate.acquireUninterruptibly();
        return "blocking";
    });
    private final Thread thread = workerThread.join();

    @AfterEach
    void close() {
        gate.release();
        worker.close();
    }

    @Test
    void tasksRunInOrderUnlessHurriedAndTheThreadEndsWhenIdle() throws InterruptedException {
        List<String> order = new CopyOnWriteArrayList<>();
        worker.submit(() -> order.add("a"));
        Task<Boolean> last = worker.submit(() -> order.add("b"));
        worker.hurry(worker.submit(() -> order.add("c")));
        assertThat(last.isDone()).isFalse();

        gate.release();
        thread.join();

        assertThat(thread.isDaemon()).isTrue();
        assertThat(order).containsExactly("c", "a", "b");
        assertThat(last.isDone()).isTrue();
        CompletableFuture<Thread> next = new CompletableFuture<>();
        worker.submit(() -> next.complete(Thread.currentThread()));
        assertThat(next.join()).isNotIn(thread, Thread.currentThread());
    }

    @Test
    void joiningRunsAWaitingTaskOnTheCallerAndRethrows() {
        assertThat(worker.submit(Thread::currentThread).join()).isSameAs(Thread.currentThread());
        Task<Integer> failing = worker.submit(() -> Integer.parseInt("x"));
        assertThatExceptionOfType(NumberFormatException.class).isThrownBy(failing::join);
        assertThat(failing.cancel()).isNull();
    }

    @Test
    void cancellingDropsAWaitingTaskAndHandsOverARunningOnesResult() {
        Task<String> waiting = worker.submit(() -> "waiting");
        assertThat(waiting.cancel()).isNull();
        assertThatExceptionOfType(CancellationException.class).isThrownBy(waiting::join);

        gate.release();
        assertThat(blocking.cancel()).isEqualTo("blocking");
    }

    @Test
    void closingDropsTheQueueAndOutlastsTheThreadDespiteAnInterrupt() {
        Task<String> waiting = worker.submit(() -> "waiting");
        new Thread(() -> {
                    while (!waiting.isDone()) {
                        Thread.onSpinWait();
                    }
                    gate.release();
                })
                .start();
        Thread.currentThread().interrupt();

        worker.close();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(thread.isAlive()).isFalse();
        assertThat(blocking.join()).isEqualTo("blocking");
        assertThat(waiting.cancel()).isNull();
    }
}
