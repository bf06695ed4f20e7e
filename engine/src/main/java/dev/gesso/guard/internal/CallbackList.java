package dev.gesso.guard.internal;

import dev.gesso.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Callbacks in the order they were added. Adding and removing take constant time on average, and are safe while the callbacks are
 * being called:
 *
 * <pre>{@code
 * var entries = list.entries();
 * for (int i = 0, count = entries.size(); i < count; i++) {
 *     Runnable callback = entries.get(i).callback();
 *     if (callback != null) { ... }
 * }
 * }</pre>
 *
 * @param <C> the callbacks' type
 */
public final class CallbackList<C> {
    private List<Entry> entries = List.of();
    private int removed;

    public Entry add(C callback) {
        if (entries.isEmpty()) {
            entries = new ArrayList<>(1);
        }
        Entry entry = new Entry(callback);
        entries.add(entry);
        return entry;
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    /** Visits the callbacks that are in the list now, but for those that are removed before their turn. */
    public void forEach(Consumer<? super C> action) {
        List<Entry> walked = entries;
        for (int i = 0, count = walked.size(); i < count; i++) {
            C callback = walked.get(i).callback;
            if (callback != null) {
                action.accept(callback);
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

        /** Returns the callback, or null once it has been removed. */
        public @Nullable C callback() {
            return callback;
        }

        @Override
        public void cancel() {
            remove();
        }

        /** Removes the callback. Doing so again does nothing. */
        public void remove() {
            if (callback == null) {
                return;
            }
            callback = null;
            if (2 * ++removed >= entries.size()) {
                // A copy, since a walk of the old list may be under way.
                entries = new ArrayList<>(entries);
                entries.removeIf(entry -> entry.callback == null);
                removed = 0;
            }
        }
    }
}
