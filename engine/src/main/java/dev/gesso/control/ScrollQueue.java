package dev.gesso.control;

import dev.gesso.scene.CanvasElement;
import dev.gesso.scene.CanvasUpdate;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import java.util.ArrayDeque;

/** Brings a UI's changed scroll views up to date, after layout and before culling. It is a component of the root. */
final class ScrollQueue extends UIBehaviour implements CanvasElement {
    /** Listeners that keep scrolling each other's views get this many more turns, and then wait for the next update. */
    private static final int EXTRA_TURNS = 256;

    private final ArrayDeque<ScrollView> waiting = new ArrayDeque<>();
    private boolean draining;

    static ScrollQueue of(Ui ui) {
        return ui.service(ScrollQueue.class, owner -> {
            ScrollQueue queue = owner.root().add(new ScrollQueue());
            // For the views that layout itself has changed.
            owner.addObserver(queue::drain);
            return queue;
        });
    }

    void add(ScrollView view) {
        waiting.add(view);
        if (!draining) {
            ui().updateRegistry().registerForLayoutRebuild(this);
        }
    }

    @Override
    public void rebuild(CanvasUpdate phase) {
        if (phase == CanvasUpdate.POST_LAYOUT) {
            drain();
        }
    }

    /** The sizes in a minimised window mean nothing, so views wait it out and keep their positions. */
    private void drain() {
        if (waiting.isEmpty() || ui().screenWidth() == 0 || ui().screenHeight() == 0) {
            return;
        }
        draining = true;
        for (int turns = waiting.size() + EXTRA_TURNS; turns > 0 && !waiting.isEmpty(); turns--) {
            ScrollView view = waiting.remove();
            try {
                view.takeTurn();
            } catch (Throwable failure) {
                ui().reportProblem(view, "failed to scroll", failure);
            }
        }
        draining = false;
        if (!waiting.isEmpty()) {
            ui().updateRegistry().registerForLayoutRebuild(this);
        }
    }
}
