package dev.gesso.text.internal.glyph;

import dev.gesso.background.internal.Task;
import dev.gesso.background.internal.Worker;
import dev.gesso.font.internal.Face;
import dev.gesso.internal.glyph.GlyphAtlas;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Job;
import dev.gesso.scene.Ui;
import dev.gesso.scene.UpdatePhase;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;

/** Decides which pictures an update has time for, has the others drawn on another thread, and rebuilds the labels that waited. */
final class BackgroundGlyphs implements AutoCloseable {
    /** What one update may spend on drawing, by {@link GlyphOrder#cost}. */
    private static final int UPDATE_BUDGET = 3000;

    /** So many new glyphs of one font and size are drawn whatever the budget, so that no ordinary label lacks a letter. */
    private static final int ALPHABET = 128;

    /** A few frames' work. A longer queue would fill with sizes that an animation has already passed. */
    private static final int QUEUE_BUDGET = 50_000;

    private record Pending(GlyphOrder order, Task<Picture> task) {}

    private final Ui ui;
    private final GlyphAtlas atlas;
    private final Job collector;
    private final Worker worker = new Worker("Gesso glyphs");
    private final Painter painter = new Painter();
    private final Queue<Pending> queue = new ArrayDeque<>();
    private final Set<Graphic> labels = new LinkedHashSet<>();
    private int queuedCost;
    private int spent;
    private long spentIn = -1;

    /** The update in which labels draw their own pictures, and so meet and report whatever went wrong in the background. */
    private long failedIn = -1;

    BackgroundGlyphs(Ui ui, GlyphAtlas atlas) {
        this.ui = ui;
        this.atlas = atlas;
        collector = new Job(ui.root(), UpdatePhase.POSTED_TASKS, this::collect);
    }

    /**
     * Returns whether to draw a picture at once, and if so charges this update for it.
     *
     * @param hasStandIn whether something can be shown without it. Half of the budget is kept for those that have nothing
     */
    boolean takeTimeFor(GlyphOrder order, boolean hasStandIn) {
        if (ui.isExact() || !atlas.hasBeenCaptured() || failedIn == atlas.update()) {
            return true;
        }
        if (spentIn != atlas.update()) {
            spentIn = atlas.update();
            spent = 0;
        }
        if (order.isSlow()) {
            return false;
        }
        boolean affordable = hasStandIn
                ? spent < UPDATE_BUDGET / 2
                : order.set().countNewGlyph(spentIn) <= ALPHABET || spent < UPDATE_BUDGET;
        if (!affordable) {
            return false;
        }
        spent += order.cost();
        return true;
    }

    /** Has a picture drawn, if the queue has room. Otherwise its label asks again when it is rebuilt. */
    void submit(GlyphOrder order) {
        if (order.glyph().state == Glyph.State.ORDERED) {
            return;
        }
        if (queuedCost >= QUEUE_BUDGET) {
            order.glyph().forget();
        } else {
            queue.add(new Pending(order, worker.submit(() -> painter.draw(order))));
            queuedCost += order.cost();
            order.glyph().setState(Glyph.State.ORDERED);
        }
    }

    /** Has a label rebuilt when some pictures have come. */
    void rebuildLater(Graphic label) {
        labels.add(label);
        if (!collector.isScheduled()) {
            collector.schedule();
        }
    }

    @Override
    public void close() {
        worker.close();
        queue.clear();
        labels.clear();
    }

    private void collect() {
        int queued = queue.size();
        while (!queue.isEmpty() && (ui.isExact() || queue.element().task.isDone())) {
            receive(queue.remove());
        }
        if (!queue.isEmpty()) {
            collector.schedule();
            if (queue.size() == queued) {
                return;
            }
        }
        // A copy, since dirty callbacks are the program's code.
        List<Graphic> waited = List.copyOf(labels);
        labels.clear();
        for (Graphic label : waited) {
            label.setVerticesDirty();
        }
    }

    private void receive(Pending pending) {
        GlyphOrder order = pending.order;
        queuedCost -= order.cost();
        // A later update may have had time for it.
        if (order.glyph().isDrawn()) {
            return;
        }
        order.glyph().setState(Glyph.State.MISSING);
        try {
            Picture picture = pending.task.join();
            if (!order.needsWarning(picture)) {
                order.fill(atlas, picture);
                return;
            }
        } catch (RuntimeException | Error labelWillMeetItToo) {
            // It is reported there, with the label's name.
        }
        failedIn = atlas.update();
    }

    /** The other thread's tools. It has copies of the faces, since a frame must not wait for a face's lock. */
    private static final class Painter {
        private final Rasterizer rasterizer = new Rasterizer();
        private final Map<Face, Face> copies = new WeakHashMap<>();

        /** An exact update runs the tasks that have not started, while the worker may be in another. */
        synchronized Picture draw(GlyphOrder order) {
            return order.draw(rasterizer, copies.computeIfAbsent(order.face(), Face::copy))
                    .detach();
        }
    }
}
