package dev.gesso.control.internal.dialog;

import dev.gesso.control.internal.area.Areas;
import dev.gesso.control.internal.area.Confinement;
import dev.gesso.control.internal.scroll.Scroller;
import dev.gesso.event.EventSystem;
import dev.gesso.event.MoveDirection;
import dev.gesso.event.RevealHandler;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.layout.LayoutProvider;
import dev.gesso.scene.Node;
import dev.gesso.scene.TransformWatcher;
import dev.gesso.scene.UIBehaviour;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Fits a dialog to the screen. It is no wider than that unless its children's minimum widths are, so that text wraps. If it still
 * sticks out, scrolling slides the whole dialog, so no viewport is put between it and the program's children.
 */
public abstract class DialogFit extends Confinement implements LayoutProvider, RevealHandler {
    /** The room between the screen's edge and a dialog's. */
    public static final float MARGIN = 16;

    // In the parent's space: the screen, and the least and the most offset that brings an edge onto it.
    private final Vector4f screen = new Vector4f();
    private final Vector4f range = new Vector4f();

    private final Vector4f box = new Vector4f();
    private @Nullable DialogScroller scroller;

    /** Whether the player has scrolled since the selection was last brought into view. */
    private boolean browsing;

    /** Whether it has been fitted since it was switched on. */
    private boolean opened;

    /** The y of its home as last seen, to tell when the program moves it up or down. */
    private float homeY;

    /**
     * Scrolls a dialog instead of moving the selection, so that a player who navigates can read what lies between its controls or
     * beyond the last. Returns whether it did.
     *
     * @param next where the selection would go, which it does once that is near the view
     */
    public static boolean scrollsFirst(Node from, @Nullable Node next, MoveDirection direction) {
        DialogScroller scroller = from.componentInParent(DialogScroller.class);
        return scroller != null
                && scroller.isEnabled()
                && (next == null || scroller.fit.isFarOff(next))
                && scroller.step(direction);
    }

    /** Returns whether a node has a control that navigation can select. */
    protected abstract boolean isNavigable(Node node);

    /** Returns whether drags on the dialog are meant to move it as a window. */
    protected abstract boolean isDraggable();

    /** Makes, places or removes the scrollbar of an axis, to match {@link #travel} and {@link #position}. */
    protected abstract void showBar(Axis axis);

    @Override
    protected void onEnable() {
        opened = false;
        super.onEnable();
    }

    @Override
    public void resized() {
        node().markLayoutDirty();
        super.resized();
    }

    /** The least of the screen's width and any {@link LayoutElement}'s maximum, but never so little that the children spill out. */
    @Override
    public float maxSize(Axis axis) {
        if (axis == Axis.VERTICAL) {
            return NO_OPINION;
        }
        Node area = area();
        float most = area == null || area.width() <= 2 * MARGIN ? Float.POSITIVE_INFINITY : area.width() - 2 * MARGIN;
        float least = 0;
        for (UIBehaviour at = node().firstComponent(); at != null; at = at.nextComponent()) {
            if (at != this && at.isEnabled() && at instanceof LayoutProvider provider) {
                least = Math.max(least, provider.minSize(axis));
                if (at instanceof LayoutElement && provider.maxSize(axis) >= 0) {
                    most = Math.min(most, provider.maxSize(axis));
                }
            }
        }
        return most == Float.POSITIVE_INFINITY ? NO_OPINION : Math.max(least, most);
    }

    @Override
    public int layoutPriority() {
        return 2;
    }

    @Override
    protected void keepInView() {
        boolean scrolledBefore = scroller != null && scroller.isEnabled();
        boolean sticksOut = measure();
        // One that is still growing from a small scale will stick out later.
        boolean scrolls = sticksOut || isOversized();
        if (scrolls && scroller == null) {
            scroller = node().add(new DialogScroller(this));
            node().add(new TransformWatcher(this::moved));
        } else if (scroller != null) {
            scroller.setEnabled(scrolls);
            scroller.yieldSelection();
        }
        if (!sticksOut) {
            setOffset(0, 0);
        } else if (scrolledBefore) {
            slideTo(offset().x, offset().y);
        } else {
            // What is cut off at both ends starts at its left and its top.
            slideTo(range.x < 0 ? range.z : 0, range.w > 0 ? range.y : 0);
        }
        Node selected = EventSystem.of(ui()).selected();
        if (!browsing && selected != null && selected != node() && selected.isChildOf(node())) {
            onReveal(selected);
        }
        opened = true;
        homeY = updateHome();
        showBars();
    }

    @Override
    public boolean canReveal(Node descendant, @Nullable Node clip) {
        return clip != null && clip.depth() < node().depth() && measure();
    }

    @Override
    public void onReveal(Node descendant) {
        browsing = false;
        // One that fits, yet opens partly off the screen, is about to slide in.
        if (!(opened || isOversized()) || !measure()) {
            return;
        }
        Scroller.settleAround(descendant);
        Node parent = node().parent();
        if (parent != null && !descendant.isDestroyed() && descendant.isChildOf(parent)) {
            Areas.of(ui()).boxIn(parent, descendant, box);
            slideBy(
                    revealing(box.x, box.z, screen.x, screen.z, range.x - offset().x, range.z - offset().x),
                    revealing(box.y, box.w, screen.y, screen.w, range.y - offset().y, range.w - offset().y));
        }
    }

    /** Moves the dialog for the player, as far as shows more of it, and returns whether it moved. */
    protected final boolean scrollBy(float x, float y) {
        boolean moved = measure() && slideBy(x, y);
        browsing |= moved;
        return moved;
    }

    /** Returns whether a node is more than half a screen out of view. */
    boolean isFarOff(Node descendant) {
        Node parent = node().parent();
        if (parent == null || !descendant.isChildOf(node()) || !measure()) {
            return false;
        }
        Areas.of(ui()).boxIn(parent, descendant, box);
        return Math.abs(Areas.slide(box.y, box.w, screen.y, screen.w)) > (screen.w - screen.y) / 2;
    }

    /** Returns the height of the screen, or 0 if there is nothing to scroll to. */
    float viewHeight() {
        return measure() ? screen.w - screen.y : 0;
    }

    /** Returns how far it can slide along an axis. */
    protected final float travel(Axis axis) {
        return measure() ? axis.pick(range.z - range.x, range.w - range.y) : 0;
    }

    /** Returns how far it has slid from showing its left or its bottom. */
    protected final float position(Axis axis) {
        return measure() ? axis.pick(range.z - offset().x, range.w - offset().y) : 0;
    }

    /** Fits it again while an animation scales it or slides it sideways. Doing so during a vertical slide would undo the slide. */
    private void moved() {
        float before = homeY;
        homeY = updateHome();
        if (homeY == before && isOversized()) {
            confineSoon();
        }
        showBars();
    }

    private boolean isOversized() {
        Node area = area();
        return area != null && (node().width() > area.width() || node().height() > area.height());
    }

    private void showBars() {
        if (scroller != null) {
            showBar(Axis.HORIZONTAL);
            showBar(Axis.VERTICAL);
        }
    }

    private boolean slideBy(float x, float y) {
        Vector2f offset = offset();
        return slideTo(offset.x + x, offset.y + y);
    }

    private boolean slideTo(float x, float y) {
        float fromX = offset().x;
        float fromY = offset().y;
        // Whole units keep the edges and the text sharp.
        setOffset(
                Math.round(Math.max(range.x, Math.min(range.z, x))),
                Math.round(Math.max(range.y, Math.min(range.w, y))));
        showBars();
        return !offset().equals(fromX, fromY);
    }

    /**
     * Works out {@link #screen} and {@link #range}. Returns whether, at its home, it would be partly on the screen and partly off. One
     * that is wholly off has been put away on purpose.
     */
    private boolean measure() {
        Node area = area();
        Node parent = node().parent();
        Areas areas = Areas.of(ui());
        if (area == null || parent == null || !areas.boxOfAncestor(area, parent, screen)) {
            return false;
        }
        Vector2f offset = offset();
        areas.boxIn(parent, node(), box).sub(offset.x, offset.y, offset.x, offset.y);
        range.set(
                -overhang(box.z - screen.z),
                -overhang(box.w - screen.w),
                overhang(screen.x - box.x),
                overhang(screen.y - box.y));
        boolean shows = box.x < screen.z && box.z > screen.x && box.y < screen.w && box.w > screen.y;
        return shows && range.lengthSquared() > 0;
    }

    /**
     * Returns the move that shows a control with some room round it. If little of the dialog is left beyond that, it goes all the way.
     *
     * @param back the furthest that the dialog can move backwards, which is not positive
     * @param forth the furthest that it can move forwards
     */
    private static float revealing(float min, float max, float least, float most, float back, float forth) {
        float room = Math.max(0, Math.min(3 * MARGIN, (most - least - (max - min)) / 2));
        float move = Areas.slide(min, max, least + room, most - room);
        float end = move > 0 ? forth : back;
        return move != 0 && Math.abs(end - move) < room && min + end >= least && max + end <= most ? end : move;
    }

    /** Returns how far to slide for an edge that is some distance off the screen. */
    private static float overhang(float distance) {
        return distance > 0.5f ? distance + MARGIN : 0;
    }
}
