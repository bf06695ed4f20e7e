package dev.gesso.scene;

import static dev.gesso.scene.UpdatePhase.CULLING;
import static dev.gesso.scene.UpdatePhase.FOLLOW;
import static dev.gesso.scene.UpdatePhase.GRAPHICS;
import static dev.gesso.scene.UpdatePhase.HOVER;
import static dev.gesso.scene.UpdatePhase.ORDER;
import static dev.gesso.scene.UpdatePhase.PRE_LAYOUT;

import dev.gesso.scene.FrameStatistics.Timing;
import org.jspecify.annotations.Nullable;

/**
 * Runs a UI's update through the {@link UpdatePhase}s. The scene's own work in each is in {@link #hasWork} and {@link #doWork}; all
 * other packages, like a program's code, join a phase with a {@link Job}.
 */
@SuppressWarnings("EnumOrdinal") // The order of the phases is their meaning.
final class Pipeline {
    private static final UpdatePhase[] PHASES = UpdatePhase.values();

    final Jobs jobs = new Jobs();
    final PostedTasks posted = new PostedTasks();

    /** The phase that is running, or in an update the latest that has. */
    @Nullable
    UpdatePhase current;

    private final Ui ui;

    /** Takes the figures of the extra round for {@link FrameObserver}s, so that a tool does not measure itself. */
    private final FrameStatistics uncounted;

    Pipeline(Ui ui) {
        this.ui = ui;
        uncounted = new FrameStatistics(ui.drawData, ui.graphicRegistry);
    }

    void update() {
        assert current == null : "An update started during " + current;
        try {
            ui.observers.updating();
            run(UpdatePhase.POSTED_TASKS, UpdatePhase.TICKERS, ui.statistics);
            ui.waitingGraphics.retry();
            settle(ui.statistics);
            if (ui.observers.watchFrames()) {
                current = null;
                ui.observers.updated();
                int materialRebuilds = ui.statistics.materialRebuilds;
                settle(uncounted);
                ui.statistics.materialRebuilds = materialRebuilds;
            }
            ui.drawData.age();
        } finally {
            current = null;
        }
    }

    private void settle(FrameStatistics figures) {
        run(PRE_LAYOUT, CULLING, figures);
        if (run(HOVER, FOLLOW, figures) || jobs.any(UpdatePhase.SCROLL)) {
            run(PRE_LAYOUT, CULLING, figures);
        }
        run(GRAPHICS, ORDER, figures);
        assert !hasWork(ORDER) : "The draw order changed while it was being brought up to date";
        figures.chargeTo(Timing.NONE);
    }

    /** Runs a range of phases, and returns whether any had something to do. Only those read the clock. */
    private boolean run(UpdatePhase first, UpdatePhase last, FrameStatistics figures) {
        boolean any = false;
        for (int i = first.ordinal(); i <= last.ordinal(); i++) {
            UpdatePhase phase = PHASES[i];
            int dueJobs = hasJobs(phase) ? jobs.findDue(phase) : 0;
            if (dueJobs > 0 || hasWork(phase)) {
                any = true;
                current = phase;
                figures.chargeTo(phase.timing);
                figures.layoutRebuilds += phase.timing == Timing.LAYOUT ? dueJobs : 0;
                jobs.runDue();
                doWork(phase, figures);
            }
        }
        return any;
    }

    private boolean hasWork(UpdatePhase phase) {
        return switch (phase) {
            case POSTED_TASKS -> posted.areWaiting() || ui.threads.hasRefused();
            case TWEENS -> ui.tweens().any();
            case TICKERS -> ui.tickers().areRunning();
            case PRE_LAYOUT -> ui.updateRegistry.awaitsLayout();
            case LAYOUT, POST_LAYOUT -> ui.updateRegistry.isInLayout();
            case CULLING -> ui.magnifications.hasWork() || ui.clippedGraphics.hasWork();
            case OBSERVERS -> ui.observers.any();
            case GRAPHICS -> ui.updateRegistry.hasGraphicWork();
            case ORDER -> ui.masks.hasWork() || ui.drawnTree.hasWork();
            case TIMERS, SCROLL, HOVER, CONFINE, REVEAL, FOLLOW -> false;
        };
    }

    private void doWork(UpdatePhase phase, FrameStatistics figures) {
        switch (phase) {
            case POSTED_TASKS -> {
                catchUpWithRefusedCalls();
                posted.run(ui);
            }
            case TWEENS -> ui.tweens().advance();
            case TICKERS -> ui.tickers().tick(ui.deltaTime());
            case PRE_LAYOUT -> figures.layoutRebuilds += ui.updateRegistry.runPreLayout();
            case LAYOUT -> ui.updateRegistry.runLayout();
            case POST_LAYOUT -> ui.updateRegistry.runPostLayout();
            case CULLING -> cull();
            case OBSERVERS -> ui.observers.laidOut();
            case GRAPHICS -> rebuildGraphics(figures);
            case ORDER -> flushOrder();
            case TIMERS, SCROLL, HOVER, CONFINE, REVEAL, FOLLOW -> {}
        }
    }

    /** Returns whether the passing of time changes something. */
    boolean isAnimating() {
        return needsFrame(UpdatePhase.TIMERS) || needsFrame(UpdatePhase.TWEENS) || needsFrame(UpdatePhase.TICKERS);
    }

    boolean needsFrame() {
        for (UpdatePhase phase : PHASES) {
            if (needsFrame(phase)) {
                return true;
            }
        }
        return ui.waitingGraphics.hasWork();
    }

    private boolean needsFrame(UpdatePhase phase) {
        boolean forOwnWork = switch (phase) {
            case TWEENS -> ui.tweens().areMoving();
            case OBSERVERS -> ui.observers.needFrame();
            default -> hasWork(phase);
        };
        return forOwnWork || (hasJobs(phase) && jobs.needFrame(phase));
    }

    private boolean hasJobs(UpdatePhase phase) {
        return jobs.any(phase) && !(phase.needsScreen() && (ui.screenWidth() == 0 || ui.screenHeight() == 0));
    }

    /** A setter that was refused to a second thread may have stored its value without marking anything dirty. */
    private void catchUpWithRefusedCalls() {
        if (ui.threads.hasRefused()) {
            ui.threads.forgetRefusals();
            for (Node node = ui.root(); node != null; node = node.nextWithin(ui.root(), true)) {
                ui.transforms.posed(node);
            }
            ui.events.broadcast(ui.root(), Events.ANIMATED);
        }
    }

    private void cull() {
        if (ui.magnifications.hasWork()) {
            ui.magnifications.flush();
        }
        ui.clippedGraphics.cull();
    }

    private void rebuildGraphics(FrameStatistics figures) {
        if (ui.observers.watchFrames()) {
            figures.chargeTo(Timing.NONE);
            ui.rebuilder.announce();
            figures.chargeTo(Timing.GRAPHICS);
        }
        figures.meshRebuilds = ui.updateRegistry.runGraphics();
    }

    /** A capture does this too, since the tree may have changed after the update. */
    void flushOrder() {
        if (hasWork(ORDER)) {
            ui.masks.flush();
            ui.drawnTree.flush();
        }
    }
}
