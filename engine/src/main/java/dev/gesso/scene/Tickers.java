package dev.gesso.scene;

import dev.gesso.scene.UIBehaviour.WaitingList;
import java.util.ArrayList;
import java.util.List;

/** The work that a UI repeats in each update. A component at rest has none, and costs nothing. */
public final class Tickers {
    private final UiGuard threads;
    private final Problems problems;
    private final List<UIBehaviour> running = new ArrayList<>();

    Tickers(UiGuard threads, Problems problems) {
        this.threads = threads;
        this.problems = problems;
    }

    /** Ticks a component from the next update on, until it declines, throws or is found disabled. Repeating this is harmless. */
    public <T extends UIBehaviour & Ticker> void start(T ticker) {
        try (var held = threads.hold()) {
            if (ticker.ui().tickers() != this) {
                throw new IllegalArgumentException(ticker + " belongs to another Ui");
            }
            if (ticker.setIn(WaitingList.TICKERS, true)) {
                running.add(ticker);
            }
        }
    }

    boolean areRunning() {
        return !running.isEmpty();
    }

    void tick(float seconds) {
        int count = running.size();
        for (int i = 0; i < count; i++) {
            UIBehaviour ticker = running.get(i);
            // Cleared first, so that one that starts itself again and then declines still runs.
            ticker.setIn(WaitingList.TICKERS, false);
            if (goesOn(ticker, seconds) && ticker.setIn(WaitingList.TICKERS, true)) {
                running.add(ticker);
            }
        }
        for (int i = count; i < running.size(); i++) {
            running.set(i - count, running.get(i));
        }
        Events.truncate(running, running.size() - count);
    }

    private boolean goesOn(UIBehaviour ticker, float seconds) {
        try {
            return ticker.isActiveAndEnabled() && ((Ticker) ticker).tick(seconds);
        } catch (Throwable failure) {
            problems.error(ticker, "failed to tick", failure);
            return false;
        }
    }
}
