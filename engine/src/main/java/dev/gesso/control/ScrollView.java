package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireNotNegative;

import dev.gesso.control.internal.area.Areas;
import dev.gesso.control.internal.scroll.ScrollGestures;
import dev.gesso.control.internal.scroll.Scroller;
import dev.gesso.event.Control;
import dev.gesso.event.DragHandler;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.KeyHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.RevealHandler;
import dev.gesso.event.ScrollHandler;
import dev.gesso.event.Subscription;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ticker;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
import java.util.function.Function;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * What {@link ScrollRect}, {@link VirtualList} and {@link VirtualGrid} share: a position that the wheel, drags, keys and scrollbars
 * move. It is the distance in UI units from the content's left or top edge to the view's. The methods that take no axis use the
 * vertical one, unless only the other scrolls.
 *
 * <p>The content moves in the next update, after layout, so a position may be set before the content has its size. An override of
 * a callback or handler must call {@code super}.
 */
@SuppressWarnings("this-escape") // Its parts only keep the reference.
public abstract class ScrollView extends UIBehaviour
        implements Control, DragHandler, ScrollHandler, KeyHandler, RevealHandler, Ticker {
    /** What happens at the content's edges. */
    public enum MovementType {
        /** There are none. */
        UNRESTRICTED,
        /** A drag or a fling passes them, and springs back. */
        ELASTIC,
        /** The content stops at them. */
        CLAMPED
    }

    /** When a scrollbar shows. */
    public enum ScrollbarVisibility {
        /** Always. */
        PERMANENT,
        /** While the content is larger than the view. */
        AUTO_HIDE,
        /** The same, and meanwhile the viewport makes room for it on the right or at the bottom. */
        AUTO_HIDE_AND_EXPAND_VIEWPORT
    }

    final Scroller scroller;

    private final ScrollGestures gestures;
    private final ScrollbarLink horizontalBar;
    private final ScrollbarLink verticalBar;
    private final Vector4f revealed = new Vector4f();
    private float scrollSensitivity = 60;

    /** Takes what makes the machinery for this view. */
    ScrollView(Function<ScrollView, Scroller> newScroller) {
        scroller = newScroller.apply(this);
        scroller.revealMargin = (float) Math.ceil(Areas.FOCUS_RING_REACH);
        gestures = new ScrollGestures(scroller);
        horizontalBar = new ScrollbarLink(scroller, Axis.HORIZONTAL);
        verticalBar = new ScrollbarLink(scroller, Axis.VERTICAL);
    }

    /** Returns the node that moves. */
    public final Node content() {
        return scroller.content;
    }

    /** Returns the content's parent, whose rect is what is in view. */
    public final Node viewport() {
        return scroller.viewport;
    }

    // The position

    /** Returns the position in UI units, which is out of range during a bounce. */
    public final double position() {
        return position(scroller.mainAxis());
    }

    /** Returns the position, which is out of range during a bounce. */
    public final double position(Axis axis) {
        return scroller.axis(axis).position();
    }

    /** Goes as near to a position, in UI units, as the content allows, and stops. */
    public final void setPosition(double position) {
        setPosition(scroller.mainAxis(), position);
    }

    /** Goes as near to a position as the content allows, and stops. */
    public final void setPosition(Axis axis, double position) {
        scroller.goTo(axis, requireFinite("position", position), false);
    }

    /** Returns the content's width or height, as of the last update. */
    public final double contentSize(Axis axis) {
        return scroller.axis(axis).content();
    }

    /** Returns by how much the content is larger than the view, as of the last update. */
    public final double maxPosition(Axis axis) {
        return scroller.axis(axis).range();
    }

    /** Returns the position from 0 at the left or the bottom to 1 at the right or the top. */
    public final double normalizedPosition(Axis axis) {
        return axis == Axis.HORIZONTAL ? scroller.x.share() : 1 - scroller.y.share();
    }

    /** Goes to a share of the range, from 0 at the left or the bottom to 1 at the right or the top, and stops. */
    public final void setNormalizedPosition(Axis axis, double share) {
        requireFinite("normalized position", share);
        scroller.goTo(axis, axis == Axis.HORIZONTAL ? share : 1 - share, true);
    }

    /** Goes to the content's top, or its left edge, and stops. */
    public final void scrollToStart() {
        scroller.goTo(scroller.mainAxis(), 0, true);
    }

    /** Goes to the end of the content as the next update lays it out. */
    public final void scrollToEnd() {
        scroller.goTo(scroller.mainAxis(), 1, true);
    }

    /** Returns whether the end of the content is in view. */
    public final boolean isAtEnd() {
        return scroller.axis(scroller.mainAxis()).isAtEnd();
    }

    /** Returns how fast the position rises, in units a second. */
    public final double velocity(Axis axis) {
        return scroller.axis(axis).velocity;
    }

    /** Flings the view, as the end of a drag does. */
    public final void setVelocity(Axis axis, double unitsPerSecond) {
        scroller.axis(axis).velocity = requireFinite("velocity", unitsPerSecond);
        startTicking();
    }

    /** Ends any coasting. An overshoot still springs back. */
    public final void stopMovement() {
        scroller.x.velocity = 0;
        scroller.y.velocity = 0;
    }

    /** Adds a listener that runs in each update in which the position has changed, once the content has moved. */
    public final Subscription onScrolled(Runnable listener) {
        return scroller.scrolled.add(listener);
    }

    // Settings

    /** Returns whether the player can scroll along an axis. */
    public final boolean scrolls(Axis axis) {
        return scroller.axis(axis).enabled;
    }

    /** Returns whether a view that is at its end stays there when the content grows. */
    public final boolean sticksToEnd() {
        return scroller.axis(scroller.mainAxis()).sticksToEnd;
    }

    /** Sets whether a view that is at its end stays there when the content grows, as a chat does. */
    public final void setStickToEnd(boolean sticks) {
        scroller.axis(scroller.mainAxis()).sticksToEnd = sticks;
    }

    /** Returns what happens at the content's edges. */
    public final MovementType movementType() {
        return !scroller.feel.bounded
                ? MovementType.UNRESTRICTED
                : scroller.feel.elastic ? MovementType.ELASTIC : MovementType.CLAMPED;
    }

    /** Sets what happens at the edges; at first {@link MovementType#ELASTIC}. */
    public final void setMovementType(MovementType type) {
        scroller.feel.bounded = Objects.requireNonNull(type, "type") != MovementType.UNRESTRICTED;
        scroller.feel.elastic = type == MovementType.ELASTIC;
        scroller.setDirty();
    }

    /** Returns about how many seconds an overshoot takes to spring back. */
    public final float elasticity() {
        return scroller.feel.elasticity;
    }

    /** Sets about how many seconds an overshoot takes to spring back; at first 0.1. */
    public final void setElasticity(float seconds) {
        scroller.feel.elasticity = requireNotNegative(this, "elasticity", seconds);
    }

    /** Returns whether the view coasts after a drag. */
    public final boolean hasInertia() {
        return scroller.feel.inertia;
    }

    /** Sets whether the view coasts after a drag, as it does at first. */
    public final void setInertia(boolean coasts) {
        scroller.feel.inertia = coasts;
    }

    /** Returns the share of its speed that a coasting view has left after a second. */
    public final float decelerationRate() {
        return scroller.feel.decelerationRate;
    }

    /** Sets the share of its speed that a coasting view has left after a second; at first 0.135. */
    public final void setDecelerationRate(float share) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException(
                    "The deceleration rate of " + this + " must be from 0 to 1, not " + share);
        }
        scroller.feel.decelerationRate = share;
    }

    /** Returns how many units a notch of the wheel moves. */
    public final float scrollSensitivity() {
        return scrollSensitivity;
    }

    /** Sets how many units a notch of the wheel moves; at first 60. */
    public final void setScrollSensitivity(float units) {
        scrollSensitivity = (float) requireFinite("scroll sensitivity", units);
    }

    /** Returns the room that is left beyond what is scrolled into view. */
    public final float revealMargin() {
        return scroller.revealMargin;
    }

    /** Sets the room that is left beyond what is scrolled into view; at first enough for the focus ring. */
    public final void setRevealMargin(float margin) {
        scroller.revealMargin = requireNotNegative(this, "reveal margin", margin);
    }

    /** Returns an axis's scrollbar, if it has one. */
    public final @Nullable Scrollbar scrollbar(Axis axis) {
        return link(axis).bar();
    }

    /** Sets the scrollbar for an axis, or none. The view drives its size, its value and whether its node is active. */
    public final void setScrollbar(Axis axis, @Nullable Scrollbar bar) {
        if (bar != null && viewport().isChildOf(bar.node())) {
            throw new IllegalArgumentException(bar + " must be on a node of its own, beside the viewport");
        }
        link(axis).connect(bar);
        scroller.setEdited();
    }

    /** Returns when an axis's scrollbar shows. */
    public final ScrollbarVisibility scrollbarVisibility(Axis axis) {
        return link(axis).visibility;
    }

    /** Returns the gap between an axis's scrollbar and a viewport that makes room for it, at first 0. */
    public final float scrollbarSpacing(Axis axis) {
        return link(axis).spacing;
    }

    /**
     * Sets when an axis's scrollbar shows; at first {@link ScrollbarVisibility#AUTO_HIDE}.
     *
     * @param spacing the gap between it and a viewport that makes room
     */
    public final void setScrollbarVisibility(Axis axis, ScrollbarVisibility visibility, float spacing) {
        link(axis).spacing = (float) requireFinite("scrollbar spacing", spacing);
        link(axis).visibility = Objects.requireNonNull(visibility, "visibility");
        scroller.setEdited();
    }

    // Input

    @Override
    public boolean onScroll(PointerEvent event) {
        return gestures.wheel(event.scrollX(node(), scrollSensitivity), event.scrollY(node(), scrollSensitivity));
    }

    @Override
    public boolean onKey(KeyEvent event) {
        return gestures.page(ScrollGestures.pageSign(event));
    }

    /** Returns true: scrolling changes only what is seen, so a list of disabled controls can still be read. */
    @Override
    public boolean isInteractable() {
        return true;
    }

    @Override
    public void onInitializePotentialDrag(PointerEvent event) {
        if (event.isOwner() && !gestures.isHeld()) {
            stopMovement();
        }
    }

    @Override
    public boolean acceptsDrag(PointerEvent event) {
        return gestures.acceptsDrag(event);
    }

    @Override
    public void onBeginDrag(PointerEvent event) {
        if (gestures.beginDrag(event)) {
            startTicking();
        }
    }

    @Override
    public void onDrag(PointerEvent event) {
        gestures.drag(event);
    }

    @Override
    public void onEndDrag(PointerEvent event) {
        gestures.release();
    }

    /** Returns true for what the viewport clips. For what something else hides, such as a header, only if revealing would scroll. */
    @Override
    public boolean canReveal(Node descendant, @Nullable Node clip) {
        Node viewport = viewport();
        if (content().parent() != viewport || !descendant.isChildOf(content())) {
            return false;
        }
        if (clip != null && clip.isChildOf(viewport)) {
            return clip == viewport;
        }
        Vector4f box = Areas.of(ui()).boxIn(viewport, descendant, revealed);
        return scroller.x.wouldReveal(box.x - viewport.xMin(), box.z - viewport.xMin(), revealMargin())
                || scroller.y.wouldReveal(viewport.yMax() - box.w, viewport.yMax() - box.y, revealMargin());
    }

    @Override
    public final boolean tick(float seconds) {
        return gestures.tick(seconds);
    }

    @Override
    protected void onEnable() {
        scroller.onEnable();
        if (scroller.x.velocity != 0 || scroller.y.velocity != 0) {
            startTicking();
        }
    }

    @Override
    protected void onDisable() {
        scroller.followCanvas();
        gestures.cancel();
    }

    @Override
    protected void onDestroy() {
        horizontalBar.connect(null);
        verticalBar.connect(null);
        scroller.onDestroy();
    }

    @Override
    protected void onTransformParentChanged() {
        scroller.followCanvas();
    }

    @Override
    protected void onCanvasHierarchyChanged() {
        scroller.followCanvas();
    }

    private void startTicking() {
        if (isActiveAndEnabled()) {
            ui().tickers().start(this);
        }
    }

    private ScrollbarLink link(Axis axis) {
        return axis == Axis.HORIZONTAL ? horizontalBar : verticalBar;
    }

    private double requireFinite(String what, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("The " + what + " of " + this + " must be finite, not " + value);
        }
        return value;
    }
}
