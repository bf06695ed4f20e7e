package dev.gesso.scene;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Rebuilds a UI's dirty graphics. They wait in one {@link RebuildQueue} for each class; see {@link MeshLoop} for why. */
final class Rebuilder {
    private final Ui ui;
    private final List<RebuildQueue> queues = new ArrayList<>();
    private final IdentityHashMap<Class<?>, RebuildQueue> byClass = new IdentityHashMap<>();

    Rebuilder(Ui ui) {
        this.ui = ui;
    }

    /** Returns the queue for a new graphic, with room for it. */
    RebuildQueue join(Graphic graphic) {
        RebuildQueue queue = byClass.get(graphic.getClass());
        if (queue == null) {
            queue = new RebuildQueue(ui, ComponentClasses.of(graphic));
            byClass.put(graphic.getClass(), queue);
            queues.add(queue);
        }
        queue.join();
        return queue;
    }

    boolean hasWork() {
        for (int i = 0; i < queues.size(); i++) {
            if (!queues.get(i).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Tells the observers what is about to be rebuilt. */
    void announce() {
        for (int i = 0; i < queues.size(); i++) {
            queues.get(i).announce(ui);
        }
    }

    /** Rebuilds what is dirty now, and returns how many meshes that made. What gets dirty meanwhile waits for the next call. */
    int run() {
        int count = queues.size();
        for (int i = 0; i < count; i++) {
            queues.get(i).closeBatch();
        }
        int meshes = 0;
        for (int i = 0; i < count; i++) {
            meshes += queues.get(i).rebuildBatch(ui);
        }
        return meshes;
    }
}
