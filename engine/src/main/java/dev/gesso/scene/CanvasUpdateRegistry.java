package dev.gesso.scene;

import java.util.Comparator;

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

    private final Ui ui;
    private final ComponentQueue<CanvasElement> layoutQueue;
    private final ComponentQueue<CanvasElement> graphicQueue;

    CanvasUpdateRegistry(Ui ui) {
        this.ui = ui;
        layoutQueue = new ComponentQueue<>(ui, ComponentQueue.Kind.LAYOUT);
        graphicQueue = new ComponentQueue<>(ui, ComponentQueue.Kind.GRAPHICS);
    }

    /** Queues an element for the three layout phases, which run shallowest first. */
    public <T extends UIBehaviour & CanvasElement> void registerForLayoutRebuild(T element) {
        layoutQueue.add(element);
    }

    /** Queues an element for pre-render and late pre-render. A dirty graphic gets pre-render without asking. */
    public <T extends UIBehaviour & CanvasElement> void registerForGraphicRebuild(T element) {
        graphicQueue.add(element);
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
        return ui.rebuilder.hasWork() || !graphicQueue.waiting.isEmpty();
    }

    boolean awaitsLayout() {
        return !layoutQueue.waiting.isEmpty();
    }

    /** Returns whether some elements have had pre-layout, and have yet to get post-layout. */
    boolean isInLayout() {
        return !layoutQueue.batch.isEmpty();
    }

    /** Takes the elements that get the three layout phases, runs the first, and returns how many they are. */
    int runPreLayout() {
        layoutQueue.takeBatch();
        layoutQueue.batch.sort(SHALLOWEST_FIRST);
        layoutQueue.run(element -> element.rebuild(CanvasUpdate.PRE_LAYOUT));
        return layoutQueue.batch.size();
    }

    void runLayout() {
        layoutQueue.run(element -> element.rebuild(CanvasUpdate.LAYOUT));
    }

    void runPostLayout() {
        layoutQueue.run(element -> element.rebuild(CanvasUpdate.POST_LAYOUT));
        layoutQueue.run(CanvasElement::layoutComplete);
        layoutQueue.batch.clear();
    }

    /** Runs the graphic phases, and returns how many meshes were rebuilt. */
    int runGraphics() {
        graphicQueue.takeBatch();
        int meshes = ui.rebuilder.run();
        graphicQueue.run(element -> {
            // A graphic has had its turn in the queue of its own.
            if (!(element instanceof Graphic)) {
                element.rebuild(CanvasUpdate.PRE_RENDER);
            }
        });
        graphicQueue.run(element -> element.rebuild(CanvasUpdate.LATE_PRE_RENDER));
        graphicQueue.run(CanvasElement::graphicUpdateComplete);
        graphicQueue.batch.clear();
        return meshes;
    }
}
