package dev.gesso.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Components that wait for their turn in an update, each at most once.
 *
 * @param <T> the interface through which they are called
 */
final class ComponentQueue<T> {
    /** A component has a flag for each kind of queue, so that joining one needs no search. */
    enum Kind {
        LAYOUT,
        GRAPHICS,
        TICKERS
    }

    final List<UIBehaviour> waiting = new ArrayList<>();

    /** Those whose turn it is. The caller clears it after the last step. */
    final List<UIBehaviour> batch = new ArrayList<>();

    private final Ui ui;
    private final Kind kind;

    ComponentQueue(Ui ui, Kind kind) {
        this.ui = ui;
        this.kind = kind;
    }

    void add(UIBehaviour component) {
        try (var held = ui.threads.hold()) {
            ui.requireOwn(component);
            if (component.setIn(kind, true)) {
                waiting.add(component);
            }
        }
    }

    /** Makes a batch of those that wait. Any that is added from now on waits for the next. */
    void takeBatch() {
        assert batch.isEmpty() : "Components are left over from an earlier batch: " + batch;
        for (int i = 0; i < waiting.size(); i++) {
            waiting.get(i).setIn(kind, false);
            batch.add(waiting.get(i));
        }
        waiting.clear();
    }

    /** Runs a step for each component of the batch that is still live. One that throws stops no other. */
    @SuppressWarnings("unchecked") // The public methods that add a component require it to be a T.
    void run(Consumer<T> step) {
        for (int i = 0; i < batch.size(); i++) {
            UIBehaviour component = batch.get(i);
            try {
                if (component.isActiveAndEnabled()) {
                    ui.problems.loops.call(step, (T) component, Consumer::accept);
                }
            } catch (Throwable failure) {
                ui.problems.error(component, kind == Kind.TICKERS ? "failed to tick" : "failed to rebuild", failure);
            }
        }
    }
}
