package dev.gesso.control;

import dev.gesso.control.internal.placement.Placement;
import dev.gesso.event.EventSystem;
import dev.gesso.event.FocusScope;
import dev.gesso.event.MoveDirection;
import dev.gesso.layout.Axis;
import dev.gesso.layout.HorizontalLayoutGroup;
import dev.gesso.layout.LayoutGroup;
import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.layout.VerticalLayoutGroup;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A UI's enabled controls, and the search among them for the one that lies in some direction, as seen on the screen. */
final class Selectables {
    /** Controls within so many pixels of each other are level, and an overlap of so few is none. */
    private static final float SLACK = 4;

    final Set<Selectable> enabled = new LinkedHashSet<>();

    private final Ui ui;
    private final Vector2f centre = new Vector2f();
    private final Vector2f edge = new Vector2f();
    private final Vector2f forward = new Vector2f();
    private final Vector2f side = new Vector2f();
    private final Vector2f offset = new Vector2f();

    /** The origin's ancestors whose rows follow each other along the direction, each with the row that the origin is in. */
    private final List<Node> lists = new ArrayList<>();

    private final List<Node> ownRows = new ArrayList<>();

    /** Whether every candidate that would lead is asked if the player can reach it. */
    private boolean testsReach;

    private Selectables(Ui ui) {
        this.ui = ui;
    }

    static Selectables of(Ui ui) {
        return ui.service(Selectables.class, Selectables::new);
    }

    /**
     * Looks from the middle of the leading edge, and takes the highest forward distance over squared distance. What lies ahead in a
     * clipped view that the search starts in comes first, so a list is not left early; what other views hide is never taken.
     */
    @Nullable
    Selectable find(Selectable from, MoveDirection direction, boolean wrap) {
        LayoutRebuilder.forceRebuildLayoutImmediate(ui);
        Node origin = from.node();
        if (!project(origin, 0, 0, centre)
                || !project(origin, direction.x(), direction.y(), edge)
                || !project(origin, direction.y(), direction.x(), side)) {
            return null;
        }
        if (edge.sub(centre, forward).lengthSquared() == 0) {
            forward.set(direction.x(), direction.y());
        }
        forward.normalize();
        float halfWidth = side.distance(centre);
        findLists(origin, direction.isHorizontal() ? Axis.HORIZONTAL : Axis.VERTICAL);
        // Reach takes raycasts, and the winner nearly always has it, so at first only the winner is asked.
        testsReach = false;
        Best best = findBest(from, direction, wrap, halfWidth);
        if (best.control != null && !EventSystem.of(ui).canReach(best.control.node())) {
            testsReach = true;
            best = findBest(from, direction, wrap, halfWidth);
        }
        Selectable found = best.control == null || best.rank == Best.BEHIND
                ? best.control
                : firstInTheWay(best.control, from, direction, best.view);
        lists.clear();
        ownRows.clear();
        return found;
    }

    private Best findBest(Selectable from, MoveDirection direction, boolean wrap, float halfWidth) {
        Best best = new Best();
        Node ownView = Placement.clipAbove(from.node());
        for (Selectable other : enabled) {
            float along = locate(other, from) ? offset.dot(forward) : 0;
            if (along > 0) {
                Node node = other.node();
                Node view = ownView;
                while (view != null && !node.isChildOf(view)) {
                    view = Placement.clipAbove(view);
                }
                if (view != null && Math.abs(across()) > halfWidth && !isInLaterRow(node, direction, view)) {
                    view = null;
                }
                offer(best, other, view == null ? Best.AHEAD : view.depth(), along / offset.lengthSquared(), view);
            } else if (wrap && along < 0) {
                offer(best, other, Best.BEHIND, -along * offset.lengthSquared(), null);
            }
        }
        return best;
    }

    private void offer(Best best, Selectable control, int rank, float score, @Nullable Node view) {
        boolean leads = rank > best.rank || (rank == best.rank && score > best.score);
        if (leads && (!testsReach || EventSystem.of(ui).canReach(control.node()))) {
            best.control = control;
            best.rank = rank;
            best.score = score;
            best.view = view;
        }
    }

    /**
     * Returns the nearest control that stands before the best one, or else that one. The score looks only at centres, so by itself it
     * skips a row whose control is off to one side.
     */
    private Selectable firstInTheWay(Selectable best, Selectable from, MoveDirection direction, @Nullable Node view) {
        locate(best, from);
        float line = across();
        float reach = extent(best.node(), direction.y(), direction.x());
        float bestStart = offset.dot(forward) - extent(best.node(), -direction.x(), -direction.y());
        Selectable first = best;
        float firstAlong = Float.POSITIVE_INFINITY;
        float firstAcross = 0;
        for (Selectable other : enabled) {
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
        Class<? extends LayoutGroup> line =
                axis == Axis.VERTICAL ? VerticalLayoutGroup.class : HorizontalLayoutGroup.class;
        Node row = origin;
        for (Node at = origin.parent(); at != null; row = at, at = at.parent()) {
            ScrollView view = at.componentInParent(ScrollView.class);
            if (at.component(line) != null || (view != null && view.content() == at && scrollsOnlyAlong(view, axis))) {
                lists.add(at);
                ownRows.add(row);
            }
        }
    }

    private static boolean scrollsOnlyAlong(ScrollView view, Axis axis) {
        Axis other = axis == Axis.VERTICAL ? Axis.HORIZONTAL : Axis.VERTICAL;
        return view.scrolls(axis) && !view.scroller.axis(other).canMove();
    }

    /** Returns whether the control that was last located is in a later row of one of the origin's lists that lie within a node. */
    private boolean isInLaterRow(Node node, MoveDirection direction, Node within) {
        for (int i = 0; i < lists.size() && lists.get(i).depth() >= within.depth(); i++) {
            if (node.isChildOf(lists.get(i))) {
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
        return project(node, x, y, side) ? side.sub(edge).distance(offset) : 0;
    }

    /** Sets the offset from the leading edge to a control's centre, and returns whether the search may take that control. */
    private boolean locate(Selectable other, Selectable from) {
        Node node = other.node();
        FocusScope scope = from.events().focusScope();
        if (other == from
                || !node.isShown()
                || (scope != null && !node.isChildOf(scope.node()))
                || !other.isNavigable()
                || !project(node, 0, 0, offset)
                || isHidden(Placement.clipAbove(node), from.node())) {
            return false;
        }
        offset.sub(edge);
        return true;
    }

    private float across() {
        return offset.x * forward.y - offset.y * forward.x;
    }

    /** Returns whether the candidate's centre, in {@link #offset}, is outside a view that the search does not start in. */
    private boolean isHidden(@Nullable Node nearestView, Node origin) {
        for (Node view = nearestView; view != null && !origin.isChildOf(view); view = Placement.clipAbove(view)) {
            if (!view.screenToLocal(offset.x, offset.y, side) || !view.rect().contains(side.x, side.y)) {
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

    /** The leading candidate. A higher rank beats any score, and one in a view ranks by that view's depth. */
    private static final class Best {
        static final int BEHIND = -2;
        static final int AHEAD = -1;

        @Nullable
        Selectable control;

        @Nullable
        Node view;

        int rank = BEHIND;
        float score;
    }
}
