package dev.gesso.event;

import dev.gesso.guard.internal.CallbackList;
import dev.gesso.guard.internal.Guards;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * The listeners to one event of a control. They run in the order they were added, and may add or cancel listeners or destroy the
 * control. One that throws is reported as a problem and stops no other, and so is one that keeps setting itself off.
 *
 * @param <L> the listeners' type
 */
public final class Listeners<L> {
    private final CallbackList<L> listeners = new CallbackList<>();

    /** Makes an empty list. */
    public Listeners() {}

    /** Adds a listener, which a call of {@link #emit} that is under way does not reach. */
    public Subscription add(L listener) {
        return listeners.add(Objects.requireNonNull(listener, "listener"))::remove;
    }

    /** Calls each listener. A call that takes its values from the control captures nothing, and so allocates nothing. */
    public <C extends UIBehaviour> void emit(C control, BiConsumer<? super L, ? super C> call) {
        if (listeners.isEmpty()) {
            return;
        }
        // A control that has no node yet has no UI to report to, so a failure goes to its caller.
        Guards guards = control.hasNode() ? control.ui().service(Guards.class, Guards::missing) : null;
        var entries = listeners.entries();
        try (var held = guards == null ? null : guards.threads().hold()) {
            for (int i = 0, count = entries.size(); i < count; i++) {
                L listener = entries.get(i).callback();
                if (listener == null) {
                    continue;
                }
                if (guards == null) {
                    call.accept(listener, control);
                    continue;
                }
                try {
                    guards.loops().call(listener, control, call);
                } catch (Throwable failure) {
                    control.ui().reportProblem(control, "has a listener that failed", failure);
                }
            }
        }
    }

    boolean isEmpty() {
        return listeners.isEmpty();
    }
}
