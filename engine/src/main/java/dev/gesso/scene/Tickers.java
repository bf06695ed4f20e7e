package dev.gesso.scene;

import java.util.function.Consumer;

/** The work that a UI repeats in each update. A component at rest has none, and costs nothing. */
public final class Tickers {
    private final ComponentQueue<Ticker> queue;
    private final Consumer<Ticker> step;

    Tickers(Ui ui) {
        queue = new ComponentQueue<>(ui, ComponentQueue.Kind.TICKERS);
        step = ticker -> {
            if (ticker.tick(ui.deltaTime())) {
                queue.add((UIBehaviour) ticker);
            }
        };
    }

    /** Ticks a component from the next update on, until it declines, throws or is found disabled. Repeating this is harmless. */
    public <T extends UIBehaviour & Ticker> void start(T ticker) {
        queue.add(ticker);
    }

    boolean areRunning() {
        return !queue.waiting.isEmpty() || !queue.batch.isEmpty();
    }

    void tick() {
        queue.takeBatch();
        queue.run(step);
        queue.batch.clear();
    }
}
