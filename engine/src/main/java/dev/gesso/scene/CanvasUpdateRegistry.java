package dev.gesso.scene;

import dev.gesso.scene.UIBehaviour.WaitingList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/**
 * The queues of components that have work to do in the next {@link Ui#update}.
 *
 * <p>A component is in a queue at most once, and is skipped if it is inactive when its turn comes. One that throws is
 * reported and does not stop the rest. What is queued during the layout phases for the graphic phases runs in the same
 * update; anything else that is queued during an update waits for the next, and is never lost. Graphics rebuild in no particular order.
 */
public final class CanvasUpdateRegistry {
    private static final Comparator<UIBehaviour> SHALLOWEST_FIRST =
            Comparator.comparingInt(element -> element.node().depth);

    private static final List<Consumer<UIBehaviour>> PRE_LAYOUT_STEPS =
            List.of(step(element -> element.rebuild(CanvasUpdate.PRE_LAYOUT)));
    private static final List<Consumer<UIBehaviour>> LAYOUT_STEPS =
            List.of(step(element -> element.rebuild(CanvasUpdate.LAYOUT)));
    private static final List<Consumer<UIBehaviour>> POST_LAYOUT_STEPS =
            List.of(step(element -> element.rebuild(CanvasUpdate.POST_LAYOUT)), step(CanvasElement::layoutComplete));

    private static final List<Consumer<UIBehaviour>> GRAPHIC_STEPS = List.of(
            step(element -> {
                // A graphic has had its turn in the queue of its own.
                if (!(element instanceof Graphic)) {
                    element.rebuild(CanvasUpdate.PRE_RENDER);
                }
            }),
            step(element -> element.rebuild(CanvasUpdate.LATE_PRE_RENDER)),
            step(CanvasElement::graphicUpdateComplete));

    private final Ui ui;
    private final List<UIBehaviour> layoutQueue = new ArrayList<>();
    private final List<UIBehaviour> graphicQueue = new ArrayList<>();
    private final List<UIBehaviour> running = new ArrayList<>();

    CanvasUpdateRegistry(Ui ui) {
        this.ui = ui;
    }

    /** Queues an element for the three layout phases, which run shallowest first. */
    public <T extends UIBehaviour & CanvasElement> void registerForLayoutRebuild(T element) {
        register(element, layoutQueue, WaitingList.LAYOUT);
    }

    /** Queues an element for pre-render and late pre-render. A dirty graphic gets pre-render without asking. */
    public <T extends UIBehaviour & CanvasElement> void registerForGraphicRebuild(T element) {
        register(element, graphicQueue, WaitingList.GRAPHICS);
        if (element instanceof Graphic graphic && graphic.isActiveAndEnabled()) {
            graphic.enqueue();
        }
    }

    /** Returns whether an update is in its layout phases. */
    public boolean isRebuildingLayout() {
        return ui.pipeline.current != null && ui.pipeline.current.timing == FrameStatistics.Timing.LAYOUT;
    }

    /** Returns whether an update is rebuilding graphics. */
    public boolean isRebuildingGraphics() {
        return ui.pipeline.current == UpdatePhase.GRAPHICS;
    }

    boolean hasGraphicWork() {
        return ui.rebuilder.hasWork() || !graphicQueue.isEmpty();
    }

    boolean awaitsLayout() {
        return !layoutQueue.isEmpty();
    }

    /** Returns whether some elements have had pre-layout, and have yet to get post-layout. */
    boolean isInLayout() {
        return !running.isEmpty();
    }

    /** Takes the elements that get the three layout phases, runs the first, and returns how many they are. */
    int runPreLayout() {
        take(layoutQueue, WaitingList.LAYOUT);
        running.sort(SHALLOWEST_FIRST);
        run(PRE_LAYOUT_STEPS);
        return running.size();
    }

    void runLayout() {
        run(LAYOUT_STEPS);
    }

    void runPostLayout() {
        run(POST_LAYOUT_STEPS);
        running.clear();
    }

    /** Runs the graphic phases, and returns how many meshes were rebuilt. */
    int runGraphics() {
        take(graphicQueue, WaitingList.GRAPHICS);
        int meshes = ui.rebuilder.run();
        run(GRAPHIC_STEPS);
        running.clear();
        return meshes;
    }

    private void register(UIBehaviour element, List<UIBehaviour> queue, WaitingList list) {
        try (var held = ui.threads.hold()) {
            if (element.ui().updateRegistry() != this) {
                throw new IllegalArgumentException(element + " belongs to another Ui");
            }
            if (element.setIn(list, true)) {
                queue.add(element);
            }
        }
    }

    private void take(List<UIBehaviour> queue, WaitingList list) {
        assert running.isEmpty() : "Elements are left over from an earlier phase: " + running;
        for (int i = 0; i < queue.size(); i++) {
            queue.get(i).setIn(list, false);
            running.add(queue.get(i));
        }
        queue.clear();
    }

    private void run(List<Consumer<UIBehaviour>> steps) {
        for (int step = 0; step < steps.size() && !running.isEmpty(); step++) {
            for (int i = 0; i < running.size(); i++) {
                try {
                    steps.get(step).accept(running.get(i));
                } catch (Throwable failure) {
                    ui.problems.error(running.get(i), "failed to rebuild", failure);
                }
            }
        }
    }

    private static Consumer<UIBehaviour> step(Consumer<CanvasElement> action) {
        return Events.whileLive(element -> action.accept((CanvasElement) element));
    }
}
