package dev.gesso.control;

import dev.gesso.control.internal.placement.Placement;
import dev.gesso.control.internal.scroll.ScrollAxis;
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
final class SelectionKeeper {
    /** Rounding to whole pixels may leave this much outside. */
    private static final float SLACK = 1;

    private enum Showing {
        NONE,
        PART,
        ALL
    }

    private final Ui ui;
    private final Job revealing;
    private final Vector4f box = new Vector4f();

    // As of the last update. The views' positions are hashed into one number, and so are their sizes.
    private @Nullable Node node;
    private Showing showing = Showing.NONE;
    private double positions;
    private double sizes;
    private boolean held;

    private SelectionKeeper(Ui ui) {
        this.ui = ui;
        revealing = new Job(ui.root(), UpdatePhase.REVEAL, this::keepInView);
    }

    /** Follows a node that has just been selected. */
    static void follow(Node selected) {
        if (viewAround(selected) != null) {
            selected.ui()
                    .service(SelectionKeeper.class, SelectionKeeper::new)
                    .revealing
                    .scheduleInEveryUpdate();
        }
    }

    /** Has the views round a node do now what they would in the next update, so that its place is final. */
    static void settleViewsAround(Node node) {
        for (ScrollView view = viewAround(node); view != null; view = viewAround(view.node())) {
            view.scroller.settle();
        }
    }

    private void keepInView() {
        Node nodeBefore = node;
        Showing showingBefore = showing;
        double positionsBefore = positions;
        double sizesBefore = sizes;
        look();
        boolean scrolled = held || (positions != positionsBefore && sizes == sizesBefore);
        if (node == nodeBefore && showing.compareTo(showingBefore) < 0 && !scrolled) {
            EventSystem.of(ui).revealSelection();
            look();
        }
        if (node == null) {
            revealing.cancel();
        }
    }

    private void look() {
        EventSystem events = EventSystem.of(ui);
        Node selected = events.selected();
        if (selected != null) {
            settleViewsAround(selected);
        }
        node = selected != null && selected == events.selected() && viewAround(selected) != null ? selected : null;
        showing = Showing.ALL;
        positions = 0;
        sizes = 0;
        held = false;
        for (ScrollView view = viewAround(node); view != null && node != null; view = viewAround(view.node())) {
            Node viewport = view.viewport();
            Placement.of(ui).boxIn(viewport, node, box);
            follow(view.scroller.x, box.x - viewport.xMin(), box.z - viewport.xMin(), viewport.width());
            follow(view.scroller.y, box.y - viewport.yMin(), box.w - viewport.yMin(), viewport.height());
            held |= events.isHeld(view.node());
        }
    }

    private void follow(ScrollAxis axis, float min, float max, float size) {
        if (!axis.enabled) {
            return;
        }
        positions = 31 * positions + axis.position();
        sizes = 31 * sizes + size;
        if (max <= 0 || min >= size) {
            showing = Showing.NONE;
        } else if (showing == Showing.ALL && Math.abs(Placement.slide(min, max, 0, size)) > SLACK) {
            showing = Showing.PART;
        }
    }

    /** Returns the nearest scroll view whose content a node is in. */
    private static @Nullable ScrollView viewAround(@Nullable Node node) {
        for (Node at = node == null ? null : node.parent(); at != null && node != null; at = at.parent()) {
            ScrollView view = at.component(ScrollView.class);
            if (view != null && view.isEnabled() && node.isChildOf(view.content()) && node.isChildOf(view.viewport())) {
                return view;
            }
        }
        return null;
    }
}
