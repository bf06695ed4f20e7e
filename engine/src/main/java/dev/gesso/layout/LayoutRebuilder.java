package dev.gesso.layout;

import dev.gesso.scene.CanvasElement;
import dev.gesso.scene.CanvasUpdate;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Runs a UI's layout, in the layout phase of each update. It is a component of the root, which appears when first needed.
 *
 * <p>Only the controllers that something has changed for run. Along each axis, groups measure from the deepest up, and a parent
 * is disturbed only if a child's answer differs; then controllers arrange from the top down. That repeats until nothing asks for
 * more, so a fitter inside a group, or text that wraps, settles within one update.
 */
public final class LayoutRebuilder extends UIBehaviour implements CanvasElement {
    /** More rounds than this, beyond those that nesting explains, is two controllers undoing each other's work. */
    private static final int MAX_ROUNDS = 256;

    /** A nested fitter takes up to two rounds along each axis. */
    private static final int ROUNDS_PER_LEVEL = 4;

    private static final Comparator<LayoutController> TOP_DOWN = Comparator.comparingInt(controller -> controller.rank);

    /** For each axis in turn, the groups to measure and the controllers to arrange. */
    private final List<PriorityQueue<LayoutController>> queues = new ArrayList<>();

    private boolean running;
    private boolean registered;
    private int steps;
    private int deepest;

    private LayoutRebuilder() {
        for (int axis = 0; axis < 2; axis++) {
            queues.add(new PriorityQueue<>(TOP_DOWN.reversed()));
            queues.add(new PriorityQueue<>(TOP_DOWN));
        }
    }

    public static LayoutRebuilder of(Ui ui) {
        LayoutRebuilder rebuilder = ui.root().component(LayoutRebuilder.class);
        return rebuilder == null ? ui.root().add(new LayoutRebuilder()) : rebuilder;
    }

    /** The same as {@link Node#markLayoutDirty()}. */
    public static void markLayoutForRebuild(Node node) {
        node.markLayoutDirty();
    }

    /** Settles all of a UI's pending layout now, so that sizes can be read before the next update. During layout it does nothing. */
    public static void forceRebuildLayoutImmediate(Ui ui) {
        of(ui).settle();
    }

    /** Returns how many times a controller measured or arranged in the last layout that had anything to do. */
    public int steps() {
        return steps;
    }

    @Override
    public void rebuild(CanvasUpdate phase) {
        if (phase != CanvasUpdate.PRE_LAYOUT) {
            settle();
        }
        registered &= phase != CanvasUpdate.POST_LAYOUT;
    }

    @Override
    protected void onEnable() {
        // An update while the root was inactive has dropped the registration.
        registered = false;
        register();
    }

    boolean isRunning() {
        return running;
    }

    void requestMeasure(LayoutGroup group, Axis axis) {
        request(group, 2 * axis.index());
    }

    void requestArrange(LayoutController controller, Axis axis) {
        request(controller, 2 * axis.index() + 1);
    }

    private void request(LayoutController controller, int queue) {
        if ((controller.queued & (1 << queue)) != 0) {
            return;
        }
        if (controller.queued == 0) {
            controller.rank = 2 * controller.node().depth() + (controller instanceof LayoutGroup ? 1 : 0);
            deepest = Math.max(deepest, controller.node().depth());
        }
        controller.queued |= 1 << queue;
        queues.get(queue).add(controller);
        register();
    }

    private void register() {
        if (!running && !registered) {
            registered = true;
            ui().updateRegistry().registerForLayoutRebuild(this);
        }
    }

    private void settle() {
        if (running || !(hasWork(Axis.HORIZONTAL) || hasWork(Axis.VERTICAL))) {
            return;
        }
        running = true;
        steps = 0;
        for (int round = 0; hasWork(Axis.HORIZONTAL) || hasWork(Axis.VERTICAL); round++) {
            Axis axis = hasWork(Axis.HORIZONTAL) ? Axis.HORIZONTAL : Axis.VERTICAL;
            boolean giveUp = round >= MAX_ROUNDS + ROUNDS_PER_LEVEL * deepest;
            drain(2 * axis.index(), axis, giveUp);
            drain(2 * axis.index() + 1, axis, giveUp);
        }
        running = false;
        deepest = 0;
    }

    private boolean hasWork(Axis axis) {
        return !queues.get(2 * axis.index()).isEmpty()
                || !queues.get(2 * axis.index() + 1).isEmpty();
    }

    private void drain(int queue, Axis axis, boolean giveUp) {
        LayoutController last = null;
        int repeats = 0;
        for (LayoutController controller; (controller = queues.get(queue).poll()) != null; last = controller) {
            controller.queued &= ~(1 << queue);
            // Two controllers on one node can also queue each other without end, within a round.
            repeats = last != null && controller.rank <= last.rank && queue % 2 == 1 && controller.node() == last.node()
                    ? repeats + 1
                    : 0;
            if (controller.isActiveAndEnabled()) {
                run(controller, axis, queue % 2 == 0, giveUp || repeats > MAX_ROUNDS);
            }
        }
    }

    private void run(LayoutController controller, Axis axis, boolean measure, boolean giveUp) {
        steps++;
        try {
            if (giveUp) {
                throw new IllegalStateException(
                        "Its layout does not settle; another component keeps undoing what it sets");
            }
            if (measure) {
                ((LayoutGroup) controller).remeasure(axis);
            } else {
                controller.arrange(axis);
            }
        } catch (Throwable failure) {
            ui().reportProblem(controller, "failed to lay out", failure);
        }
    }
}
