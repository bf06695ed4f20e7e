package dev.gesso.layout;

import dev.gesso.guard.internal.Guards;
import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.scene.Job;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import dev.gesso.scene.UpdatePhase;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Runs a UI's layout, in the layout phase of each update.
 *
 * <p>Only the controllers that something has changed for run. Along each axis, groups measure and fitters fit from the deepest up,
 * and a parent is disturbed only if a child's answer differs; then controllers arrange from the top down. That repeats until
 * nothing asks for more, so a fitter inside a group, or text that wraps, settles within one update.
 */
public final class LayoutRebuilder {
    /** A controller that runs more often than this in one layout, nesting aside, is fighting another that undoes its work. */
    private static final int MAX_RUNS = 256;

    /** A controller that sizes its node on the way down costs those above it up to two more rounds along each axis. */
    private static final int RUNS_PER_LEVEL = 8;

    // Scratch objects, which all the UI's groups share.
    final LayoutSizes sizes = new LayoutSizes();
    final Vector2f point = new Vector2f();
    final Vector3f scale = new Vector3f();

    /** For each axis in turn, the controllers that run on the way up, and on the way down. */
    private final RankQueue[] queues = {
        new RankQueue(true), new RankQueue(false), new RankQueue(true), new RankQueue(false)
    };

    private final ThreadGuard threads;
    private final Job layOut;

    /** For what changes after the other job's turn, so that elements see settled rects in post-layout. */
    private final Job catchUp;

    /** The node whose group is saying that it asks for another height, until the group above hears of that. */
    private @Nullable Node newHeight;

    private boolean running;
    private int steps;
    private int deepest;
    private int layouts;

    private LayoutRebuilder(Ui ui) {
        threads = ui.service(Guards.class, Guards::missing).threads();
        layOut = new Job(ui.root(), UpdatePhase.LAYOUT, this::settle);
        catchUp = new Job(ui.root(), UpdatePhase.POST_LAYOUT, this::settle);
    }

    /** Returns a UI's one rebuilder. */
    static LayoutRebuilder of(Ui ui) {
        return ui.service(LayoutRebuilder.class, LayoutRebuilder::new);
    }

    /**
     * Does what {@link Node#markLayoutDirty()} does, and has the node's own controllers start afresh. A group then puts back the
     * children that were moved by hand.
     */
    public static void markLayoutForRebuild(Node node) {
        for (UIBehaviour component = node.firstComponent(); component != null; component = component.nextComponent()) {
            if (component instanceof LayoutGroup group) {
                group.forgetChildren();
            } else if (component instanceof LayoutController controller) {
                controller.setDirty();
            }
        }
        node.markLayoutDirty();
    }

    /** Settles all of a UI's pending layout now, so that sizes can be read before the next update. During layout it does nothing. */
    public static void forceRebuildLayoutImmediate(Ui ui) {
        LayoutRebuilder rebuilder = of(ui);
        try (var held = rebuilder.threads.hold()) {
            rebuilder.settle();
        }
    }

    /** Returns how many times a controller measured or arranged in the last layout that had anything to do. */
    int steps() {
        return steps;
    }

    boolean isRunning() {
        return running;
    }

    /** Says that a node's group has measured other sizes along an axis. */
    void announce(Node node, Axis axis) {
        newHeight = axis == Axis.VERTICAL ? node : null;
        node.markLayoutDirty();
        newHeight = null;
    }

    /** Returns whether a notification from a child is only that of a new height, which no width depends on, and forgets it. */
    boolean takeHeightNews(Node child) {
        boolean news = child == newHeight;
        if (news) {
            newHeight = null;
        }
        return news;
    }

    /** Queues a controller to measure along an axis, or else to arrange. */
    void request(LayoutController controller, Axis axis, boolean measure) {
        int queue = queueOf(axis, measure);
        if ((controller.queued & (1 << queue)) != 0) {
            return;
        }
        try (var held = threads.hold()) {
            int depth = controller.node().depth();
            deepest = Math.max(deepest, depth);
            controller.queued |= 1 << queue;
            // On one node, a fitter counts as the parent of a group.
            queues[queue].add(controller, 2 * depth + (controller instanceof LayoutGroup ? 1 : 0));
            if (!running && !layOut.isScheduled()) {
                layOut.schedule();
                catchUp.schedule();
            }
        }
    }

    private void settle() {
        if (running || !(hasWork(Axis.HORIZONTAL) || hasWork(Axis.VERTICAL))) {
            return;
        }
        layOut.cancel();
        catchUp.cancel();
        running = true;
        steps = 0;
        layouts++;
        while (hasWork(Axis.HORIZONTAL) || hasWork(Axis.VERTICAL)) {
            Axis axis = hasWork(Axis.HORIZONTAL) ? Axis.HORIZONTAL : Axis.VERTICAL;
            drain(axis, true);
            drain(axis, false);
        }
        running = false;
        deepest = 0;
    }

    private boolean hasWork(Axis axis) {
        return !queues[queueOf(axis, true)].isEmpty() || !queues[queueOf(axis, false)].isEmpty();
    }

    /** Returns an index into {@link #queues}, which is also that of the bit in {@link LayoutController#queued}. */
    private static int queueOf(Axis axis, boolean measure) {
        return 2 * axis.index() + (measure ? 0 : 1);
    }

    private void drain(Axis axis, boolean measure) {
        int queue = queueOf(axis, measure);
        for (LayoutController controller; (controller = queues[queue].poll()) != null; ) {
            controller.queued &= ~(1 << queue);
            if (controller.isActiveAndEnabled()) {
                run(controller, axis, measure);
            }
        }
    }

    private void run(LayoutController controller, Axis axis, boolean measure) {
        steps++;
        controller.runs = controller.lastLayout == layouts ? controller.runs + 1 : 1;
        controller.lastLayout = layouts;
        try {
            if (controller.runs > MAX_RUNS + RUNS_PER_LEVEL * deepest) {
                throw new IllegalStateException(
                        "Its layout does not settle; another component keeps undoing what it sets");
            }
            if (measure) {
                controller.runMeasure(axis);
            } else {
                controller.runArrange(axis);
            }
        } catch (Throwable failure) {
            controller.ui().reportProblem(controller, "failed to lay out", failure);
        }
    }
}
