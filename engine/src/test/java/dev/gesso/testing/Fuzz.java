package dev.gesso.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.function.ThrowingConsumer;

/**
 * Feeds a reader damaged copies of valid samples. Each must give a result or an expected refusal, within bounds on heap
 * and processor time.
 *
 * <pre>{@code
 * Fuzz.Tally tally = Fuzz.text("size: 4, 4").tokens(":", ",").refusal(IllegalArgumentException.class, "skin.atlas")
 *         .run(300, text -> parse(text));
 * }</pre>
 *
 * <p>{@code -Dgesso.seeds=N} searches longer, and {@code -Dgesso.seed=N} repeats one input. The reader runs on a thread
 * of its own, which is named after the seed so that the log of a native crash has it.
 */
public final class Fuzz<T> {
    private static final long HANG_SECONDS = 20;

    /** For a reader that waits for another thread, and so uses no processor time of its own. */
    private static final long WAIT_MINUTES = 5;

    /** How many inputs were read and how many refused. A search with none of either has tested little. */
    public record Tally(int read, int refused) {}

    private record Attempt(long seed, long cpuAtStart, long clockAtStart) {}

    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private final Mutator mutator;
    private final Function<String, T> toInput;
    private final List<Predicate<Throwable>> refusals = new ArrayList<>();
    private List<String> tokens = List.of();
    private long maxBytes = 64 << 20;
    private volatile Attempt attempt = new Attempt(0, 0, System.nanoTime());

    private Fuzz(Mutator mutator, Function<String, T> toInput) {
        this.mutator = mutator;
        this.toInput = toInput;
    }

    public static Fuzz<String> text(String... samples) {
        return new Fuzz<>(new Mutator(List.of(samples), false), text -> text);
    }

    public static Fuzz<byte[]> bytes(byte[]... samples) {
        List<String> latin1 = Arrays.stream(samples)
                .map(bytes -> new String(bytes, ISO_8859_1))
                .toList();
        return new Fuzz<>(new Mutator(latin1, true), text -> text.getBytes(ISO_8859_1));
    }

    /** Sets the format's own words, to be strewn about. In a binary format each character is one byte. */
    public Fuzz<T> tokens(String... words) {
        tokens = List.of(words);
        return this;
    }

    /** Allows exceptions of exactly this class whose message has some text, such as the file's name. */
    public Fuzz<T> refusal(Class<? extends Exception> type, String inMessage) {
        refusals.add(e -> e.getClass() == type && String.valueOf(e.getMessage()).contains(inMessage));
        return this;
    }

    /** Sets how much heap one input may allocate, garbage included. The default is 64 MiB. */
    public Fuzz<T> maxBytes(long bytes) {
        maxBytes = bytes;
        return this;
    }

    /** Returns the input that a seed gives. */
    public T input(long seed) {
        return toInput.apply(mutator.mutate(seed, tokens));
    }

    /** Tries so many seeds, unless a system property says otherwise. The reader may assert what it likes of its result. */
    public Tally run(int seeds, ThrowingConsumer<T> reader) {
        FutureTask<Tally> search = new FutureTask<>(() -> search(seeds, reader));
        Thread worker = new Thread(search);
        worker.setDaemon(true);
        worker.start();
        while (true) {
            try {
                return search.get(1, TimeUnit.SECONDS);
            } catch (TimeoutException e) {
                requireProgress(worker);
            } catch (ExecutionException | InterruptedException e) {
                Throwable cause = e.getCause() == null ? e : e.getCause();
                throw new AssertionError("-Dgesso.seed=" + attempt.seed + " gives " + cause, cause);
            }
        }
    }

    private Tally search(int seeds, ThrowingConsumer<T> reader) throws Exception {
        Long only = Long.getLong("gesso.seed");
        int count = only == null ? Integer.getInteger("gesso.seeds", seeds) : 1;
        int refused = 0;
        for (int i = 0; i < count; i++) {
            attempt = new Attempt(only == null ? i : only, threads.getCurrentThreadCpuTime(), System.nanoTime());
            Thread.currentThread().setName("fuzz seed " + attempt.seed);
            T input = input(attempt.seed);
            long before = threads.getCurrentThreadAllocatedBytes();
            refused += isRefused(input, reader) ? 1 : 0;
            long allocated = threads.getCurrentThreadAllocatedBytes() - before;
            if (allocated > maxBytes) {
                throw new AssertionError(allocated + " bytes allocated, over the bound of " + maxBytes);
            }
        }
        return new Tally(count - refused, refused);
    }

    private boolean isRefused(T input, ThrowingConsumer<T> reader) {
        try {
            reader.accept(input);
            return false;
        } catch (Throwable e) {
            if (refusals.stream().noneMatch(refusal -> refusal.test(e))) {
                throw new AssertionError(e.toString(), e);
            }
            return true;
        }
    }

    /** Counts processor time, which a busy machine does not stretch as it does the clock's. */
    private void requireProgress(Thread worker) {
        long cpu = threads.getThreadCpuTime(worker.getId());
        Attempt current = attempt;
        if (cpu - current.cpuAtStart > TimeUnit.SECONDS.toNanos(HANG_SECONDS)
                || System.nanoTime() - current.clockAtStart > TimeUnit.MINUTES.toNanos(WAIT_MINUTES)) {
            AssertionError hang = new AssertionError("-Dgesso.seed=" + current.seed + " hangs");
            hang.setStackTrace(worker.getStackTrace());
            throw hang;
        }
    }
}
