package dev.gesso.control.internal.navigation;

import dev.gesso.control.internal.area.Areas;
import dev.gesso.control.internal.scroll.ScrollAxis;
import dev.gesso.control.internal.scroll.Scroller;
import dev.gesso.event.EventSystem;
import dev.gesso.scene.Job;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.scene.UpdatePhase;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Scrolls back to a selection that a resize or a change of layout has pushed out of its scroll views. One that was scrolled away,
 * by the player or by code, is left there. It runs only while the selection is in such a view.
 */
public final class SelectionKeeper {
    /** Rounding to whole pixels may leave this much outside. */
    private static final float SLACK = 1;

    private enum Showing {
        NONE,
        PART,
        ALL
    }

    private final EventSystem events;
    private final Job job;
    private final Vector4f box = new Vector4f();

    // What measure() last found. The views' positions and their sizes are each kept as one hash.
    private @Nullable Node node;
    private Showing showing = Showing.NONE;
    private double positions;
    private double sizes;
    private boolean held;

    private SelectionKeeper(Ui ui) {
        events = EventSystem.of(ui);
        job = new Job(ui.root(), UpdatePhase.REVEAL, this::keepInView);
    }

    /** Follows a node that has just been selected. */
    public static void follow(Node selected) {
        if (Scroller.around(selected) != null) {
            SelectionKeeper keeper = selected.ui().service(SelectionKeeper.class, SelectionKeeper::new);
            keeper.job.scheduleInEveryUpdate();
        }
    }

    private void keepInView() {
        Node nodeBefore = node;
        Showing showingBefore = showing;
        double positionsBefore = positions;
        double sizesBefore = sizes;
        measure();
        boolean scrolled = held || (positions != positionsBefore && sizes == sizesBefore);
        if (node == nodeBefore && showing.compareTo(showingBefore) < 0 && !scrolled) {
            events.revealSelection();
            measure();
        }
        if (node == null) {
            job.cancel();
        }
    }

    /** Finds how much of the selection its views show, and where they are scrolled to. */
    private void measure() {
        Node selected = events.selected();
        if (selected != null) {
            Scroller.settleAround(selected);
        }
        // Settling runs listeners, which may select something else.
        Scroller view = selected != null && selected == events.selected() ? Scroller.around(selected) : null;
        node = view == null ? null : selected;
        showing = Showing.ALL;
        positions = 0;
        sizes = 0;
        held = false;
        for (; view != null && node != null; view = Scroller.around(view.owner.node())) {
            Node viewport = view.viewport;
            Areas.of(node.ui()).boxIn(viewport, node, box);
            measure(view.x, box.x - viewport.xMin(), box.z - viewport.xMin(), viewport.width());
            measure(view.y, box.y - viewport.yMin(), box.w - viewport.yMin(), viewport.height());
            held |= events.isHeld(view.owner.node());
        }
    }

    private void measure(ScrollAxis axis, float min, float max, float size) {
        if (!axis.enabled) {
            return;
        }
        positions = 31 * positions + axis.position();
        sizes = 31 * sizes + size;
        if (max <= 0 || min >= size) {
            showing = Showing.NONE;
        } else if (showing == Showing.ALL && Math.abs(Areas.slide(min, max, 0, size)) > SLACK) {
            showing = Showing.PART;
        }
    }
}
