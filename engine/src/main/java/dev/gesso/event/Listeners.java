package dev.gesso.event;

import dev.gesso.scene.UIBehaviour;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * The listeners to one event of a control. They run in the order they were added, and may add or cancel listeners or destroy the
 * control. One that throws is reported as a problem and stops no other.
 *
 * @param <L> the listeners' type
 */
public final class Listeners<L> {
    private List<Entry> entries = List.of();

    /** Makes an empty list. */
    public Listeners() {}

    /** Adds a listener, which a call of {@link #emit} that is under way does not reach. */
    public Subscription add(L listener) {
        Entry entry = new Entry(Objects.requireNonNull(listener, "listener"));
        entries = new ArrayList<>(entries);
        entries.add(entry);
        return entry;
    }

    /** Calls each listener. A call that takes its values from the control captures nothing, and so allocates nothing. */
    public <C extends UIBehaviour> void emit(C control, BiConsumer<? super L, ? super C> call) {
        List<Entry> current = entries;
        for (int i = 0; i < current.size(); i++) {
            Entry entry = current.get(i);
            try {
                if (!entry.cancelled) {
                    call.accept(entry.listener, control);
                }
            } catch (Throwable failure) {
                if (!control.hasNode()) {
                    throw failure;
                }
                control.ui().reportProblem(control, "has a listener that failed", failure);
            }
        }
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    private final class Entry implements Subscription {
        final L listener;
        boolean cancelled;

        Entry(L listener) {
            this.listener = listener;
        }

        @Override
        public void cancel() {
            cancelled = true;
            entries = new ArrayList<>(entries);
            entries.remove(this);
        }
    }
}
