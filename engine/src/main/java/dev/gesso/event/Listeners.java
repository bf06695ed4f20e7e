package dev.gesso.event;

import dev.gesso.guard.internal.CallbackList;
import dev.gesso.guard.internal.Guards;
import dev.gesso.scene.UIBehaviour;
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
        return listeners.add(listener)::cancel;
    }

    /** Calls each listener. A call that takes its values from the control captures nothing, and so allocates nothing. */
    public <C extends UIBehaviour> void emit(C control, BiConsumer<? super L, ? super C> call) {
        if (listeners.isEmpty()) {
            return;
        }
        if (!control.hasNode()) {
            // It has no UI to report to yet, so a failure goes to its caller.
            listeners.forEach(control, call);
            return;
        }
        Guards guards = control.ui().service(Guards.class, Guards::missing);
        try (var held = guards.threads().hold()) {
            listeners.callGuarded(guards.loops(), control, call, Listeners::report);
        }
    }

    private static void report(Object listener, UIBehaviour control, Throwable failure) {
        control.ui().reportProblem(control, "has a listener that failed", failure);
    }

    boolean isEmpty() {
        return listeners.isEmpty();
    }
}
