package dev.gesso.control;

import dev.gesso.event.FocusScope;
import dev.gesso.event.MoveDirection;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.Ui;
import java.util.LinkedHashSet;
import java.util.Set;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** A UI's enabled controls, and the search among them for the one that lies in some direction, as seen on the screen. */
final class Selectables {
    /** Controls within so many pixels of each other are level, and an overlap of so few is none. */
    private static final float SLACK = 4;

    final Set<Selectable> enabled = new LinkedHashSet<>();

    private final Vector2f centre = new Vector2f();
    private final Vector2f edge = new Vector2f();
    private final Vector2f forward = new Vector2f();
    private final Vector2f side = new Vector2f();
    private final Vector2f offset = new Vector2f();

    static Selectables of(Ui ui) {
        return ui.service(Selectables.class, owner -> new Selectables());
    }

    /**
     * Looks from the middle of the leading edge, and takes the highest forward distance over squared distance. In a clipped view,
     * what is straight ahead in the same view comes first, so a list is not left early; what other views hide is never taken.
     */
    @Nullable
    Selectable find(Selectable from, MoveDirection direction, boolean wrap) {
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
        Node view = viewOf(origin);
        Best inView = new Best();
        Best ahead = new Best();
        Best behind = new Best();
        for (Selectable other : enabled) {
            if (!locate(other, from)) {
                continue;
            }
            float along = offset.dot(forward);
            if (along > 0) {
                ahead.offer(other, along / offset.lengthSquared());
                if (view != null && Math.abs(across()) <= halfWidth && viewOf(other.node()) == view) {
                    inView.offer(other, along / offset.lengthSquared());
                }
            } else if (wrap && along < 0) {
                behind.offer(other, -along * offset.lengthSquared());
            }
        }
        if (inView.control != null) {
            return firstInTheWay(inView.control, from, direction, view);
        }
        return ahead.control == null ? behind.control : firstInTheWay(ahead.control, from, direction, null);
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
            if (nearer
                    && along > 0
                    && along < bestStart
                    && along + SLACK > extent(node, -direction.x(), -direction.y())
                    && Math.abs(across() - line) + SLACK < reach + extent(node, direction.y(), direction.x())) {
                first = other;
                firstAlong = along;
                firstAcross = aside;
            }
        }
        return first;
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
                || isHidden(viewOf(node), from.node())) {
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
        for (Node view = nearestView; view != null && !origin.isChildOf(view); view = viewOf(view)) {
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

    /** Returns the nearest ancestor whose clip reaches a node. */
    private static @Nullable Node viewOf(Node node) {
        for (Node at = node; at != null; at = at.parent()) {
            RectMask2D clip = at == node ? null : at.component(RectMask2D.class);
            if (clip != null && clip.isEnabled()) {
                return at;
            }
            Canvas canvas = at.canvas();
            if (canvas == null || (canvas.node() == at && canvas.overrideSorting())) {
                break;
            }
        }
        return null;
    }

    private static final class Best {
        @Nullable
        Selectable control;

        float score;

        void offer(Selectable candidate, float candidateScore) {
            if (candidateScore > score) {
                control = candidate;
                score = candidateScore;
            }
        }
    }
}
