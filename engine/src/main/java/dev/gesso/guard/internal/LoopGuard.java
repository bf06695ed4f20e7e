package dev.gesso.guard.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * Cuts a loop of callbacks, such as a listener that sets the value that it listens to, before it overflows the stack. Every call
 * of a callback that can set off another goes through it.
 *
 * <p>Up to {@link #MAX_DEPTH} it only counts. Deeper, it notes the class of each callback, and a class that keeps coming back is
 * refused until the outermost callback returns. Others still run, so that the controls which only listen to a loop stay up to
 * date.
 */
public final class LoopGuard {
    /** Hears of a loop, given as its subjects in turn, as it is cut deep in the stack. */
    public interface Reporter {
        void report(Object subject, String loop, Throwable cause);
    }

    /** Returned for a callback that must be skipped. */
    public static final int REFUSED = -1;

    /** How deep callbacks may always nest. */
    public static final int MAX_DEPTH = 256;

    /** Enough that two controls of one class, called by a loop, are not taken for it. */
    private static final int MAX_REPEATS = 8;

    /** A running callback: its class, and the component or node that it runs for. */
    private record Call(Class<?> code, Object subject) {}

    private final Reporter reporter;

    /** The innermost running callbacks, outermost first. */
    private final List<Call> watched = new ArrayList<>();

    private final Set<Class<?>> refused = new HashSet<>();
    private int depth;
    private int watchedFrom = MAX_DEPTH;

    public LoopGuard(Reporter reporter) {
        this.reporter = reporter;
    }

    /** Calls a callback for the component or node that is its subject, unless it is in a loop. */
    public <C, S> void call(C callback, S subject, BiConsumer<? super C, ? super S> call) {
        int outer = enter(callback, subject);
        if (outer != REFUSED) {
            try {
                call.accept(callback, subject);
            } finally {
                exit(outer);
            }
        }
    }

    /** Returns what to give to {@link #exit} once the callback has returned, or {@link #REFUSED}. */
    public int enter(Object callback, Object subject) {
        return depth < watchedFrom || admits(new Call(callback.getClass(), subject)) ? depth++ : REFUSED;
    }

    public void exit(int outer) {
        depth = outer;
        if (!watched.isEmpty()) {
            watched.remove(watched.size() - 1);
        }
        if (outer == 0 && isUnwinding()) {
            endUnwinding();
        }
    }

    /** Says that the stack has overflowed, as a thread's small one can before {@link #MAX_DEPTH}. Any loop is then cut. */
    public void overflowed() {
        if (depth > 0) {
            startUnwinding();
        }
    }

    /** Reports a loop that has been cut. Call it from inside the loop, so that the stack trace shows who is in it. */
    public void report(Object subject, String loop) {
        reporter.report(subject, loop, new IllegalStateException("Callbacks set each other off without end"));
    }

    private boolean admits(Call call) {
        if (refused.contains(call.code)) {
            return false;
        }
        int repeats = 0;
        int latest = 0;
        for (int i = 0; i < watched.size(); i++) {
            if (watched.get(i).code == call.code) {
                repeats++;
                latest = i;
            }
        }
        if (repeats < (isUnwinding() ? 1 : MAX_REPEATS)) {
            watched.add(call);
            return true;
        }
        refused.add(call.code);
        if (!isUnwinding()) {
            String loop = watched.subList(latest, watched.size()).stream()
                    .map(member -> member.subject.toString())
                    .collect(Collectors.joining(" -> ", "", " -> " + call.subject));
            report(call.subject, loop);
            startUnwinding();
        }
        return false;
    }

    /** On the way out, each level may try to start the loop again, so from here on all are watched. */
    private void startUnwinding() {
        watchedFrom = 0;
    }

    private void endUnwinding() {
        watchedFrom = MAX_DEPTH;
        watched.clear();
        refused.clear();
    }

    private boolean isUnwinding() {
        return watchedFrom == 0;
    }
}
