package dev.gesso.guard.internal;

import dev.gesso.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The list behind every kind of listener, observer and binding. Callbacks run in the order they were added. Adding and cancelling take
 * constant time on average, and are safe while the callbacks are being called: one that is added waits for the next round, and one that
 * is cancelled before its turn is skipped.
 *
 * @param <C> the callbacks' type
 */
public final class CallbackList<C> {
    /** Hears of a callback that threw. */
    public interface FailureHandler<C, S> {
        void failed(C callback, S subject, Throwable failure);
    }

    private List<Entry> entries = List.of();
    private int cancelled;

    public Entry add(C callback) {
        if (entries.isEmpty()) {
            entries = new ArrayList<>(1);
        }
        Entry entry = new Entry(Objects.requireNonNull(callback, "listener"));
        entries.add(entry);
        return entry;
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    public void forEach(Consumer<? super C> action) {
        forEach(action, (callback, visitor) -> visitor.accept(callback));
    }

    /** Passes an argument along, so that the call need capture nothing, and so allocates nothing. */
    public <A> void forEach(A argument, BiConsumer<? super C, ? super A> call) {
        List<Entry> walked = entries;
        for (int i = 0, count = walked.size(); i < count; i++) {
            C callback = walked.get(i).callback;
            if (callback != null) {
                call.accept(callback, argument);
            }
        }
    }

    /** Does as {@code forEach} for a program's callbacks: one that is in a loop is skipped, and one that throws stops no other. */
    public <S> void callGuarded(
            LoopGuard loops,
            S subject,
            BiConsumer<? super C, ? super S> call,
            FailureHandler<? super C, ? super S> onFailure) {
        List<Entry> walked = entries;
        for (int i = 0, count = walked.size(); i < count; i++) {
            C callback = walked.get(i).callback;
            if (callback != null) {
                try {
                    loops.call(callback, subject, call);
                } catch (Throwable failure) {
                    onFailure.failed(callback, subject, failure);
                }
            }
        }
    }

    /** Returns a list that may grow, but whose present entries keep their places. */
    public List<Entry> entries() {
        return entries;
    }

    /** One callback's place in the list. */
    public final class Entry implements Subscription {
        private @Nullable C callback;

        private Entry(C callback) {
            this.callback = callback;
        }

        /** Returns the callback, or null once it has been cancelled. */
        public @Nullable C callback() {
            return callback;
        }

        @Override
        public void cancel() {
            if (callback == null) {
                return;
            }
            callback = null;
            if (2 * ++cancelled >= entries.size()) {
                // A copy, since a walk of the old list may be under way.
                entries = new ArrayList<>(entries);
                entries.removeIf(entry -> entry.callback == null);
                cancelled = 0;
            }
        }
    }
}
