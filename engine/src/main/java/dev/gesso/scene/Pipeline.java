package dev.gesso.scene;

import static dev.gesso.scene.UpdatePhase.CONFINE;
import static dev.gesso.scene.UpdatePhase.CULLING;
import static dev.gesso.scene.UpdatePhase.FOLLOW;
import static dev.gesso.scene.UpdatePhase.GRAPHICS;
import static dev.gesso.scene.UpdatePhase.HOVER;
import static dev.gesso.scene.UpdatePhase.LAYOUT;
import static dev.gesso.scene.UpdatePhase.OBSERVERS;
import static dev.gesso.scene.UpdatePhase.ORDER;
import static dev.gesso.scene.UpdatePhase.POSTED_TASKS;
import static dev.gesso.scene.UpdatePhase.POST_LAYOUT;
import static dev.gesso.scene.UpdatePhase.PRE_LAYOUT;
import static dev.gesso.scene.UpdatePhase.REVEAL;
import static dev.gesso.scene.UpdatePhase.SCROLL;
import static dev.gesso.scene.UpdatePhase.TICKERS;
import static dev.gesso.scene.UpdatePhase.TIMERS;
import static dev.gesso.scene.UpdatePhase.TWEENS;

import dev.gesso.scene.FrameStatistics.Timing;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * Runs a UI's update through the {@link UpdatePhase}s. The scene's own work in each is in {@link #findWork} and {@link #doWork}; all
 * other packages, like a program's code, join a phase with a {@link Job}.
 */
final class Pipeline {
    private static final UpdatePhase[] PHASES = UpdatePhase.values();

    // Sets of phases, so that an update goes straight to those that have something to do.
    private static final int PASS_TIME = POSTED_TASKS.through(TICKERS);
    private static final int LAY_OUT = PRE_LAYOUT.through(CULLING);
    private static final int REACT = HOVER.through(FOLLOW);
    private static final int DRAW = GRAPHICS.through(ORDER);

    /** These move things by the screen's size, which means nothing while a window is minimised. */
    private static final int NEED_SCREEN = SCROLL.bit | CONFINE.through(FOLLOW);

    final Jobs jobs = new Jobs();

    /** The tasks that any thread has left for the next update. */
    final Queue<Runnable> posted = new LinkedBlockingQueue<>();

    /** The phase that is running, or in an update the latest that has. */
    @Nullable UpdatePhase current;

    private final Ui ui;

    /** Takes the figures of the extra round for {@link FrameObserver}s, so that a tool does not measure itself. */
    private final FrameStatistics uncounted;

    /** The phases in which the scene has work, found afresh whenever code has run that may have changed the UI. */
    private int withWork;

    Pipeline(Ui ui) {
        this.ui = ui;
        uncounted = new FrameStatistics(ui.drawData, ui.graphicRegistry);
    }

    void update() {
        assert current == null : "An update started during " + current;
        try {
            ui.observers.tellFrames((observer, root) -> observer.onUpdating());
            withWork = findWork();
            run(PASS_TIME, ui.statistics);
            if (ui.waitingGraphics.retry()) {
                withWork = findWork();
            }
            settle(ui.statistics);
            if (ui.observers.watchFrames()) {
                current = null;
                ui.observers.tellFrames((observer, root) -> observer.onUpdated());
                withWork = findWork();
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
        run(LAY_OUT, figures);
        if (run(REACT, figures) || (withJobs() & SCROLL.bit) != 0) {
            run(LAY_OUT, figures);
        }
        run(DRAW, figures);
        figures.chargeTo(Timing.NONE);
        assert !ui.updateRegistry.isInLayout() : "Some elements got pre-layout, but no post-layout";
        assert !hasNewOrder() : "The draw order changed while it was being brought up to date";
    }

    /** Runs those of some phases that have something to do, in order, and returns whether any had. Only they read the clock. */
    private boolean run(int phases, FrameStatistics figures) {
        boolean any = false;
        for (int left = phases, busy; (busy = left & (withWork | withJobs())) != 0; ) {
            UpdatePhase phase = PHASES[Integer.numberOfTrailingZeros(busy)];
            left &= ~POSTED_TASKS.through(phase);
            int dueJobs = (withJobs() & phase.bit) != 0 ? jobs.findDue(phase) : 0;
            if (dueJobs > 0 || (withWork & phase.bit) != 0) {
                any = true;
                current = phase;
                figures.chargeTo(phase.timing);
                figures.layoutRebuilds += phase.timing == Timing.LAYOUT ? dueJobs : 0;
                if (phase == LAYOUT) {
                    layOut(figures);
                } else {
                    jobs.runDue();
                    doWork(phase, figures);
                }
                withWork = findWork();
            }
        }
        return any;
    }

    private void layOut(FrameStatistics figures) {
        ui.transforms.postponeMoves();
        try {
            jobs.runDue();
            doWork(LAYOUT, figures);
        } finally {
            ui.transforms.resumeMoves();
        }
    }

    private int findWork() {
        return POSTED_TASKS.when(!posted.isEmpty() || ui.threads.refused)
                | TWEENS.when(ui.tweens().any())
                | TICKERS.when(ui.tickers().areRunning())
                | PRE_LAYOUT.when(ui.updateRegistry.awaitsLayout())
                | LAYOUT.when(ui.updateRegistry.isInLayout())
                | POST_LAYOUT.when(ui.updateRegistry.isInLayout())
                | CULLING.when(ui.magnifications.hasWork() || ui.clippedGraphics.hasWork())
                | OBSERVERS.when(ui.observers.any())
                | GRAPHICS.when(ui.updateRegistry.hasGraphicWork())
                | ORDER.when(hasNewOrder());
    }

    private void doWork(UpdatePhase phase, FrameStatistics figures) {
        switch (phase) {
            case POSTED_TASKS -> {
                catchUpWithRefusedCalls();
                runPostedTasks();
            }
            case TWEENS -> ui.tweens().advance();
            case TICKERS -> ui.tickers().tick();
            case PRE_LAYOUT -> figures.layoutRebuilds += ui.updateRegistry.runPreLayout();
            case LAYOUT -> ui.updateRegistry.runLayout();
            case POST_LAYOUT -> ui.updateRegistry.runPostLayout();
            case CULLING -> {
                ui.magnifications.flush();
                ui.clippedGraphics.cull();
            }
            case OBSERVERS -> ui.observers.laidOut();
            case GRAPHICS -> rebuildGraphics(figures);
            case ORDER -> flushOrder();
            case TIMERS, SCROLL, HOVER, CONFINE, REVEAL, FOLLOW -> {}
        }
    }

    /** Returns whether the passing of time changes something. */
    boolean isAnimating() {
        return jobs.needFrame(TIMERS.bit)
                || ui.tweens().areMoving()
                || ui.tickers().areRunning();
    }

    /** Tweens that rest and observers are work for an update, but no reason for one. */
    boolean needsFrame() {
        return jobs.needFrame(withJobs())
                || (findWork() & ~(TWEENS.bit | OBSERVERS.bit)) != 0
                || ui.tweens().areMoving()
                || ui.observers.needFrame()
                || ui.waitingGraphics.hasWork();
    }

    private int withJobs() {
        return ui.screenWidth() == 0 || ui.screenHeight() == 0 ? jobs.phases & ~NEED_SCREEN : jobs.phases;
    }

    private boolean hasNewOrder() {
        return ui.masks.hasWork() || ui.drawnTree.hasWork();
    }

    /** A setter that was refused to a second thread may have stored its value without marking anything dirty. */
    private void catchUpWithRefusedCalls() {
        if (ui.threads.refused) {
            ui.threads.refused = false;
            for (Node node = ui.root(); node != null; node = node.nextWithin(ui.root(), true)) {
                ui.transforms.posed(node);
            }
            ui.events.broadcast(ui.root(), Events.ANIMATED);
        }
    }

    /** Runs those that are waiting now. What they post waits for the next update. */
    private void runPostedTasks() {
        for (int left = posted.size(); left > 0 && !ui.isClosed(); left--) {
            try {
                posted.remove().run();
            } catch (Throwable failure) {
                ui.problems.error(ui.root(), "A posted task failed", failure);
            }
        }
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
        if (hasNewOrder()) {
            ui.masks.flush();
            ui.drawnTree.flush();
        }
    }
}
