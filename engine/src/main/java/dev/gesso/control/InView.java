package dev.gesso.control;

import dev.gesso.event.EventSystem;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Keeps what the player is working with in view. It runs the {@link Keeper}s once layout and scrolling have settled.
 */
final class InView {
    /** Puts one thing back in view, such as a window, a tooltip or the selection. */
    interface Keeper {
        /** Returns whether to run in the next update too. That alone asks for no frame. */
        boolean keepInView();
    }

    private final List<UIBehaviour> keepers = new ArrayList<>();
    private final Set<UIBehaviour> listed = new HashSet<>();

    private InView(Ui ui) {
        // Observers run in the order that they came, and the event system moves things.
        EventSystem.of(ui);
        ui.addObserver(this::run);
    }

    static InView of(Ui ui) {
        return ui.service(InView.class, InView::new);
    }

    /** Runs a keeper in the next update, or in this one if layout is under way. Repeating this is harmless. */
    <K extends UIBehaviour & Keeper> void start(K keeper) {
        if (listed.add(keeper)) {
            keepers.add(keeper);
        }
    }

    private void run() {
        int kept = 0;
        for (int i = 0; i < keepers.size(); i++) {
            UIBehaviour keeper = keepers.get(i);
            if (goesOn(keeper)) {
                keepers.set(kept++, keeper);
            } else {
                listed.remove(keeper);
            }
        }
        while (keepers.size() > kept) {
            keepers.remove(keepers.size() - 1);
        }
    }

    /** The sizes in a minimised window mean nothing, so keepers wait it out. */
    private static boolean goesOn(UIBehaviour keeper) {
        if (!keeper.isActiveAndEnabled()) {
            return false;
        }
        Ui ui = keeper.ui();
        try {
            return ui.screenWidth() == 0 || ui.screenHeight() == 0 || ((Keeper) keeper).keepInView();
        } catch (Throwable failure) {
            ui.reportProblem(keeper, "failed to stay in view", failure);
            return false;
        }
    }
}
