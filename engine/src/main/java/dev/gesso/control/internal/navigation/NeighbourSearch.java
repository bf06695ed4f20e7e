package dev.gesso.control.internal.navigation;

import dev.gesso.control.internal.area.Areas;
import dev.gesso.control.internal.part.Chain;
import dev.gesso.control.internal.scroll.Scroller;
import dev.gesso.event.EventSystem;
import dev.gesso.event.FocusScope;
import dev.gesso.event.MoveDirection;
import dev.gesso.layout.Axis;
import dev.gesso.layout.HorizontalLayoutGroup;
import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.layout.VerticalLayoutGroup;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * A UI's enabled controls, and the search among them for the one that an arrow key leads to, as seen on the screen. The control that
 * a search starts from is its <em>origin</em>.
 *
 * @param <C> the controls' class
 */
public final class NeighbourSearch<C extends UIBehaviour> {
    /** Controls within so many pixels of each other are level, and an overlap of so few is none. */
    private static final float SLACK = 4;

    // The ranks of controls that share no clip with the origin.
    private static final int BEHIND = -2;
    private static final int AHEAD = -1;

    /** The controls add and remove themselves. */
    public final Chain<C> enabled = new Chain<>();

    private final Ui ui;
    private final Predicate<C> navigable;

    // In pixels: the origin's centre, the middle of its leading edge, and the unit vector from one to the other.
    private final Vector2f centre = new Vector2f();
    private final Vector2f edge = new Vector2f();
    private final Vector2f forward = new Vector2f();

    /** From the leading edge to the centre of the control that {@link #locate} last looked at. */
    private final Vector2f offset = new Vector2f();

    private final Vector2f scratch = new Vector2f();

    /** The origin's row in each list above it that runs along the direction, innermost first. A row's parent is its list. */
    private final List<Node> ownRows = new ArrayList<>();

    public NeighbourSearch(Ui ui, Predicate<C> navigable) {
        this.ui = ui;
        this.navigable = navigable;
    }

    /**
     * Returns the control in a direction, or null. It looks from the middle of the origin's leading edge, and scores each control by
     * its forward distance over its squared distance. Controls in a clip that also holds the origin come first, so that a list is not
     * left early. Those that other clips hide are never taken.
     *
     * @param wrap whether to take the farthest control behind if none is ahead
     */
    public @Nullable C find(C from, MoveDirection direction, boolean wrap) {
        LayoutRebuilder.forceRebuildLayoutImmediate(ui);
        Node origin = from.node();
        if (!project(origin, 0, 0, centre)
                || !project(origin, direction.x(), direction.y(), edge)
                || !project(origin, direction.y(), direction.x(), scratch)) {
            return null;
        }
        if (edge.sub(centre, forward).lengthSquared() == 0) {
            forward.set(direction.x(), direction.y());
        }
        forward.normalize();
        float halfWidth = scratch.distance(centre);
        findLists(origin, direction.isHorizontal() ? Axis.HORIZONTAL : Axis.VERTICAL);
        C found = findBest(from, direction, wrap, halfWidth, false);
        ownRows.clear();
        return found;
    }

    /** A higher rank beats any score. A control that shares a clip with the origin has that clip's depth as its rank. */
    private @Nullable C findBest(C from, MoveDirection direction, boolean wrap, float halfWidth, boolean testsReach) {
        C best = null;
        Node bestView = null;
        int bestRank = BEHIND;
        float bestScore = 0;
        Node ownView = Areas.clipAbove(from.node());
        for (C other : enabled) {
            float along = locate(other, from) ? offset.dot(forward) : 0;
            Node node = other.node();
            Node view = along > 0 ? ownView : null;
            while (view != null && !node.isChildOf(view)) {
                view = Areas.clipAbove(view);
            }
            if (view != null && Math.abs(across()) > halfWidth && !isInLaterRow(node, direction, view)) {
                view = null;
            }
            int rank = view != null ? view.depth() : along > 0 ? AHEAD : BEHIND;
            float score = along > 0 ? along / offset.lengthSquared() : wrap ? -along * offset.lengthSquared() : 0;
            boolean leads = rank > bestRank || (rank == bestRank && score > bestScore);
            if (leads && (!testsReach || EventSystem.of(ui).canReach(node))) {
                best = other;
                bestView = view;
                bestRank = rank;
                bestScore = score;
            }
        }
        // Testing reach takes raycasts, and the winner nearly always passes, so at first only the winner is tested.
        if (best != null && !testsReach && !EventSystem.of(ui).canReach(best.node())) {
            return findBest(from, direction, wrap, halfWidth, true);
        }
        return best == null || bestRank == BEHIND ? best : firstInTheWay(best, from, direction, bestView);
    }

    /**
     * Returns the nearest control between the origin and the best one, or else the best one. The score looks only at centres, so by
     * itself it would skip a row whose control is off to one side.
     */
    private C firstInTheWay(C best, C from, MoveDirection direction, @Nullable Node view) {
        locate(best, from);
        float line = across();
        float reach = extent(best.node(), direction.y(), direction.x());
        float bestStart = offset.dot(forward) - extent(best.node(), -direction.x(), -direction.y());
        C first = best;
        float firstAlong = Float.POSITIVE_INFINITY;
        float firstAcross = 0;
        for (C other : enabled) {
            Node node = other.node();
            if (!locate(other, from) || (view != null && !node.isChildOf(view))) {
                continue;
            }
            float along = offset.dot(forward);
            float aside = Math.abs(across());
            boolean nearer = along < firstAlong - SLACK || (along < firstAlong + SLACK && aside < firstAcross);
            if (!nearer || along <= 0 || along >= bestStart || !isWhollyAhead(node, direction)) {
                continue;
            }
            boolean inLine = Math.abs(across() - line) + SLACK < reach + extent(node, direction.y(), direction.x());
            if ((inLine || isInLaterRow(node, direction, ui.root()))
                    && EventSystem.of(ui).canReach(node)) {
                first = other;
                firstAlong = along;
                firstAcross = aside;
            }
        }
        return first;
    }

    private void findLists(Node origin, Axis axis) {
        Class<?> line = axis == Axis.VERTICAL ? VerticalLayoutGroup.class : HorizontalLayoutGroup.class;
        Node row = origin;
        for (Node at = origin.parent(); at != null; row = at, at = at.parent()) {
            if (at.component(line) != null || scrollsOnlyAlong(Scroller.ofContent(at), axis)) {
                ownRows.add(row);
            }
        }
    }

    private static boolean scrollsOnlyAlong(@Nullable Scroller view, Axis axis) {
        Axis other = axis == Axis.VERTICAL ? Axis.HORIZONTAL : Axis.VERTICAL;
        return view != null && view.axis(axis).enabled && !view.axis(other).canMove();
    }

    /** Returns whether the control that was last located is in a later row of one of the origin's lists that lie within a node. */
    private boolean isInLaterRow(Node node, MoveDirection direction, Node within) {
        for (int i = 0; i < ownRows.size() && ownRows.get(i).depth() > within.depth(); i++) {
            Node list = ownRows.get(i).parent();
            if (list != null && node.isChildOf(list)) {
                return !node.isChildOf(ownRows.get(i)) && isWhollyAhead(node, direction);
            }
        }
        return false;
    }

    private boolean isWhollyAhead(Node node, MoveDirection direction) {
        return offset.dot(forward) + SLACK > extent(node, -direction.x(), -direction.y());
    }

    /** Returns the pixels from the centre of the control that was last located to the middle of one of its edges. */
    private float extent(Node node, float x, float y) {
        return project(node, x, y, scratch) ? scratch.sub(edge).distance(offset) : 0;
    }

    /** Sets the offset from the leading edge to a control's centre, and returns whether the search may take that control. */
    private boolean locate(C other, C from) {
        Node node = other.node();
        FocusScope scope = EventSystem.of(ui).focusScope();
        if (other == from
                || !node.isShown()
                || (scope != null && !node.isChildOf(scope.node()))
                || !navigable.test(other)
                || !project(node, 0, 0, offset)
                || isHidden(Areas.clipAbove(node), from.node())) {
            return false;
        }
        offset.sub(edge);
        return true;
    }

    /** Returns how far to the side the control that was last located lies, with a sign. */
    private float across() {
        return offset.x * forward.y - offset.y * forward.x;
    }

    /** Returns whether the candidate's centre, in {@link #offset}, is outside a view that the search does not start in. */
    private boolean isHidden(@Nullable Node nearestView, Node origin) {
        for (Node view = nearestView; view != null && !origin.isChildOf(view); view = Areas.clipAbove(view)) {
            if (!view.screenToLocal(offset.x, offset.y, scratch) || !view.rect().contains(scratch.x, scratch.y)) {
                return true;
            }
        }
        return false;
    }

    /** Finds the pixel of a point in a rect, where each axis runs from -1 to 1. */
    private static boolean project(Node node, float x, float y, Vector2f dest) {
        return node.localToScreen(
                node.xMin() + node.width() * (x + 1) / 2, node.yMin() + node.height() * (y + 1) / 2, dest);
    }
}
