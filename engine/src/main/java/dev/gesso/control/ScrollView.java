package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireNotNegative;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.control.internal.placement.Placement;
import dev.gesso.event.Control;
import dev.gesso.event.DragHandler;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.KeyHandler;
import dev.gesso.event.Listeners;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.RevealHandler;
import dev.gesso.event.ScrollHandler;
import dev.gesso.event.Subscription;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ticker;
import dev.gesso.scene.TransformWatcher;
import dev.gesso.scene.UIBehaviour;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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

    /** Rows that are far shorter than their estimate take a round each. What is left over goes on in the next turn. */
    private static final int MAX_ROUNDS = 64;

    /** A page keeps a little of the last one in sight. */
    static final double PAGE = 0.9;

    private final ScrollAxis.Feel feel = new ScrollAxis.Feel();
    final ScrollAxis x = new ScrollAxis(feel);
    final ScrollAxis y = new ScrollAxis(feel);
    final Scrollbars bars = new Scrollbars(this);

    private final Node content;
    private final Node viewport;
    private final ScrollGrip grip;
    private final Vector4f revealed = new Vector4f();
    private final Listeners<Runnable> scrolled = new Listeners<>();
    private final TransformWatcher moveWatcher = new TransformWatcher(this::setEdited);
    private final List<UIBehaviour> watchers = new ArrayList<>();
    private @Nullable ScrollQueue queue;
    private dev.gesso.@Nullable Subscription scaleChanges;
    private float scrollSensitivity = 60;
    private float revealMargin = (float) Math.ceil(Placement.FOCUS_RING_REACH);
    private boolean stale;
    private boolean edited;
    private boolean queued;
    private boolean settling;
    private double announcedX;
    private double announcedY;

    ScrollView(Node content) {
        Node parent = content.parent();
        if (parent == null || parent.parent() == null) {
            throw new IllegalArgumentException("The content " + content + " must be a child of a viewport");
        }
        this.content = content;
        viewport = parent;
        grip = new ScrollGrip(viewport, x, y);
    }

    /** Returns the node that moves. */
    public final Node content() {
        return content;
    }

    /** Returns the content's parent, whose rect is what is in view. */
    public final Node viewport() {
        return viewport;
    }

    // The position

    /** Returns the position in UI units, which is out of range during a bounce. */
    public final double position() {
        return position(mainAxis());
    }

    /** Returns the position, which is out of range during a bounce. */
    public final double position(Axis axis) {
        return motion(axis).position();
    }

    /** Goes as near to a position, in UI units, as the content allows, and stops. */
    public final void setPosition(double position) {
        setPosition(mainAxis(), position);
    }

    /** Goes as near to a position as the content allows, and stops. */
    public final void setPosition(Axis axis, double position) {
        aim(axis, requireFinite("position", position), false);
    }

    /** Returns the content's width or height, as of the last update. */
    public final double contentSize(Axis axis) {
        return motion(axis).content();
    }

    /** Returns by how much the content is larger than the view, as of the last update. */
    public final double maxPosition(Axis axis) {
        return motion(axis).range();
    }

    /** Returns the position from 0 at the left or the bottom to 1 at the right or the top. */
    public final double normalizedPosition(Axis axis) {
        return axis == Axis.HORIZONTAL ? x.share() : 1 - y.share();
    }

    /** Goes to a share of the range, from 0 at the left or the bottom to 1 at the right or the top, and stops. */
    public final void setNormalizedPosition(Axis axis, double share) {
        requireFinite("normalized position", share);
        aim(axis, axis == Axis.HORIZONTAL ? share : 1 - share, true);
    }

    /** Goes to the content's top, or its left edge, and stops. */
    public final void scrollToStart() {
        aim(mainAxis(), 0, true);
    }

    /** Goes to the end of the content as the next update lays it out. */
    public final void scrollToEnd() {
        aim(mainAxis(), 1, true);
    }

    /** Returns whether the end of the content is in view. */
    public final boolean isAtEnd() {
        return motion(mainAxis()).isAtEnd();
    }

    /** Returns how fast the position rises, in units a second. */
    public final double velocity(Axis axis) {
        return motion(axis).velocity;
    }

    /** Flings the view, as the end of a drag does. */
    public final void setVelocity(Axis axis, double unitsPerSecond) {
        motion(axis).velocity = requireFinite("velocity", unitsPerSecond);
        startTicking();
    }

    /** Ends any coasting. An overshoot still springs back. */
    public final void stopMovement() {
        x.velocity = 0;
        y.velocity = 0;
    }

    /** Adds a listener that runs in each update in which the position has changed, once the content has moved. */
    public final Subscription onScrolled(Runnable listener) {
        return scrolled.add(listener);
    }

    // Settings

    /** Returns whether the player can scroll along an axis. */
    public final boolean scrolls(Axis axis) {
        return motion(axis).enabled;
    }

    /** See {@link #setStickToEnd}. */
    public final boolean sticksToEnd() {
        return motion(mainAxis()).sticksToEnd;
    }

    /** Sets whether a view that is at its end stays there when the content grows, as a chat does. */
    public final void setStickToEnd(boolean sticks) {
        motion(mainAxis()).sticksToEnd = sticks;
    }

    /** See {@link #setMovementType}. */
    public final MovementType movementType() {
        return feel.movement;
    }

    /** Sets what happens at the edges; at first {@link MovementType#ELASTIC}. */
    public final void setMovementType(MovementType type) {
        feel.movement = Objects.requireNonNull(type, "type");
        setDirty();
    }

    /** See {@link #setElasticity}. */
    public final float elasticity() {
        return feel.elasticity;
    }

    /** Sets about how many seconds an overshoot takes to spring back; at first 0.1. */
    public final void setElasticity(float seconds) {
        feel.elasticity = requireNotNegative(this, "elasticity", seconds);
    }

    /** See {@link #setInertia}. */
    public final boolean hasInertia() {
        return feel.inertia;
    }

    /** Sets whether the view coasts after a drag, as it does at first. */
    public final void setInertia(boolean coasts) {
        feel.inertia = coasts;
    }

    /** See {@link #setDecelerationRate}. */
    public final float decelerationRate() {
        return feel.decelerationRate;
    }

    /** Sets the share of its speed that a coasting view has left after a second; at first 0.135. */
    public final void setDecelerationRate(float share) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException(
                    "The deceleration rate of " + this + " must be from 0 to 1, not " + share);
        }
        feel.decelerationRate = share;
    }

    /** See {@link #setScrollSensitivity}. */
    public final float scrollSensitivity() {
        return scrollSensitivity;
    }

    /** Sets how many units a notch of the wheel moves; at first 60. */
    public final void setScrollSensitivity(float units) {
        scrollSensitivity = (float) requireFinite("scroll sensitivity", units);
    }

    /** See {@link #setRevealMargin}. */
    public final float revealMargin() {
        return revealMargin;
    }

    /** Sets the room that is left beyond what is scrolled into view; at first enough for the focus ring. */
    public final void setRevealMargin(float margin) {
        revealMargin = requireNotNegative(this, "reveal margin", margin);
    }

    /** See {@link #setScrollbar}. */
    public final @Nullable Scrollbar scrollbar(Axis axis) {
        return link(axis).bar();
    }

    /** Sets the scrollbar for an axis, or none. The view drives its size, its value and whether its node is active. */
    public final void setScrollbar(Axis axis, @Nullable Scrollbar bar) {
        if (bar != null && viewport.isChildOf(bar.node())) {
            throw new IllegalArgumentException(bar + " must be on a node of its own, beside the viewport");
        }
        link(axis).connect(bar);
        setEdited();
    }

    /**
     * Sets when an axis's scrollbar shows; at first {@link ScrollbarVisibility#AUTO_HIDE}.
     *
     * @param spacing the gap between it and a viewport that makes room
     */
    public final void setScrollbarVisibility(Axis axis, ScrollbarVisibility visibility, float spacing) {
        link(axis).spacing = (float) requireFinite("scrollbar spacing", spacing);
        link(axis).visibility = Objects.requireNonNull(visibility, "visibility");
        setEdited();
    }

    // Input

    @Override
    public boolean onScroll(PointerEvent event) {
        float across = event.scrollX(node(), scrollSensitivity);
        float down = event.scrollY(node(), scrollSensitivity);
        if (x.enabled != y.enabled) {
            down = Math.abs(across) > Math.abs(down) ? across : down;
            across = down;
        }
        boolean moved = step(x, -across);
        return step(y, -down) || moved;
    }

    @Override
    public boolean onKey(KeyEvent event) {
        ScrollAxis along = motion(mainAxis());
        return step(along, pageSign(event) * PAGE * along.view());
    }

    /** Returns true: scrolling changes only what is seen, so a list of disabled controls can still be read. */
    @Override
    public boolean isInteractable() {
        return true;
    }

    @Override
    public void onInitializePotentialDrag(PointerEvent event) {
        if (event.isOwner() && !grip.isHeld()) {
            stopMovement();
        }
    }

    @Override
    public boolean acceptsDrag(PointerEvent event) {
        return grip.accepts(event, node());
    }

    @Override
    public void onBeginDrag(PointerEvent event) {
        if (grip.begin(event)) {
            dropGoals();
            startTicking();
        }
    }

    @Override
    public void onDrag(PointerEvent event) {
        if (grip.drag(event)) {
            setDirty();
        }
    }

    @Override
    public void onEndDrag(PointerEvent event) {
        grip.release();
    }

    /** What the viewport does not hide can be shown only if revealing it would scroll, as from under a header in the margin. */
    @Override
    public boolean canReveal(Node descendant, @Nullable Node clip) {
        if (content.parent() != viewport || !descendant.isChildOf(content)) {
            return false;
        }
        if (clip != null && clip.isChildOf(viewport)) {
            return clip == viewport;
        }
        Vector4f box = Placement.of(ui()).boxIn(viewport, descendant, revealed);
        return x.wouldReveal(box.x - viewport.xMin(), box.z - viewport.xMin(), revealMargin)
                || y.wouldReveal(viewport.yMax() - box.w, viewport.yMax() - box.y, revealMargin);
    }

    @Override
    public final boolean tick(float seconds) {
        if (content.parent() != viewport) {
            return false;
        }
        double oldX = x.position();
        double oldY = y.position();
        boolean movesAcross = x.tick(seconds);
        boolean movesDown = y.tick(seconds);
        if (x.position() != oldX || y.position() != oldY) {
            setDirty();
        }
        grip.followSpeed();
        return movesAcross || movesDown;
    }

    @Override
    protected void onEnable() {
        if (queue == null) {
            if (!viewport.isChildOf(node())) {
                throw new IllegalStateException("The viewport " + viewport + " must be on or below " + this);
            }
            queue = ScrollQueue.of(ui());
            watch(content, new SizeWatcher());
            watch(content, moveWatcher);
            watch(viewport, new SizeWatcher());
        }
        followCanvas();
        if (x.velocity != 0 || y.velocity != 0) {
            startTicking();
        }
    }

    @Override
    protected void onDisable() {
        followCanvas();
        grip.release();
        x.jumpTo(x.position());
        y.jumpTo(y.position());
        grip.followSpeed();
    }

    @Override
    protected void onDestroy() {
        for (Axis axis : Axis.values()) {
            link(axis).connect(null);
            link(axis).giveRoomBack();
        }
        watchers.forEach(UIBehaviour::destroy);
    }

    @Override
    protected void onTransformParentChanged() {
        followCanvas();
    }

    @Override
    protected void onCanvasHierarchyChanged() {
        followCanvas();
    }

    // Settling

    /** Gives the axes their sizes. */
    abstract void measure();

    /** Returns the content's size in the viewport as that is now. It moves nothing, since the viewport may only be on trial. */
    abstract double sizeInViewport(Axis axis);

    /** Returns whether the content's size is a guess, which scrolling corrects. */
    boolean hasEstimatedSize() {
        return false;
    }

    /** Returns whether the content is so little that laying it out again costs next to nothing, however long it is now. */
    abstract boolean hasLittleContent();

    /** Undoes what the program may have done to the content's transform, where that is the view's. */
    void reclaimContent() {}

    /** Follows a scrollbar's thumb from one share of the range to another. */
    void followThumb(Axis axis, double from, double to) {
        aim(axis, to, true);
    }

    /** Moves to what has been asked to be in view, if anything, and puts the content there. */
    abstract void show();

    /** Runs once nothing changes any more. */
    void settled() {
        dropGoals();
    }

    /** Forgets what was asked to be in view. */
    abstract void dropTarget();

    /** Adds a component that goes when the view does. */
    final void watch(Node node, UIBehaviour watcher) {
        watchers.add(node.add(watcher));
    }

    /** Follows a change that may decide whether a scrollbar is needed, which mere scrolling does not. */
    final void setEdited() {
        edited |= !settling;
        setDirty();
    }

    final void setDirty() {
        stale = true;
        if (!queued && !settling && queue != null && isActiveAndEnabled()) {
            try (var held = Parts.holdUi(this)) {
                queued = true;
                queue.add(this);
            }
        }
    }

    final void takeTurn() {
        queued = false;
        settle();
    }

    /** Scrollbars, wrapped text and measured rows depend on each other, so this goes round until none changes. */
    final void settle() {
        if (!stale || settling) {
            return;
        }
        moveWatcher.setPaused(true);
        settling = true;
        try {
            for (int round = 0; stale && round < MAX_ROUNDS; round++) {
                LayoutRebuilder.forceRebuildLayoutImmediate(ui());
                if (!isActiveAndEnabled()) {
                    return;
                }
                settleOnce();
            }
            if (!stale && isActiveAndEnabled()) {
                bars.show();
            }
        } finally {
            settling = false;
            moveWatcher.setPaused(false);
        }
        if (stale) {
            setDirty();
        } else if (hasContentInView()) {
            announce();
        }
    }

    /** Returns false if the content has been destroyed or moved elsewhere, or the viewport has no area. */
    final boolean hasContentInView() {
        return content.parent() == viewport && viewport.width() > 0 && viewport.height() > 0;
    }

    final ScrollAxis motion(Axis axis) {
        return axis == Axis.HORIZONTAL ? x : y;
    }

    /** Text is drawn at whole pixels, so content that lay between them would blur beside it and shake against it. */
    final double toWholePixels(double position) {
        float scale = Placement.pixelsPerUnit(viewport);
        return scale == 0 ? position : Math.rint(position * scale) / scale;
    }

    static int pageSign(KeyEvent event) {
        return event.modifiers() != 0 ? 0 : event.key() == Key.PAGE_DOWN ? 1 : event.key() == Key.PAGE_UP ? -1 : 0;
    }

    /** An empty viewport keeps its position, and what was asked of it, until it has an area again. */
    private void settleOnce() {
        // Rows that have not been measured yet are no reason for a scrollbar.
        if (!hasEstimatedSize()) {
            bars.makeRoom();
        }
        stale = false;
        if (hasContentInView()) {
            if (edited) {
                reclaimContent();
            }
            measure();
            x.pursueGoal();
            y.pursueGoal();
            show();
            LayoutRebuilder.forceRebuildLayoutImmediate(ui());
        } else if (content.parent() != viewport) {
            x.resize(x.view(), 0);
            y.resize(y.view(), 0);
        }
        if (!stale && hasEstimatedSize()) {
            bars.makeRoom();
        }
        if (!stale && edited) {
            edited = false;
            bars.reconsider();
        }
    }

    private void followCanvas() {
        if (scaleChanges != null) {
            scaleChanges.cancel();
        }
        scaleChanges = isActiveAndEnabled() ? Placement.onPixelsPerUnitChanged(viewport, this::setDirty) : null;
        setEdited();
    }

    private void dropGoals() {
        x.dropGoal();
        y.dropGoal();
        dropTarget();
    }

    private void announce() {
        settled();
        if (x.position() != announcedX || y.position() != announcedY) {
            announcedX = x.position();
            announcedY = y.position();
            scrolled.emit(this, (listener, view) -> listener.run());
        }
    }

    private void aim(Axis axis, double target, boolean isShare) {
        dropTarget();
        motion(axis).aim(target, isShare);
        setDirty();
    }

    /** Returns false at the end of the range, which leaves the input to the next view above. */
    private boolean step(ScrollAxis along, double distance) {
        if (distance == 0 || !along.canMove() || !along.jumpTo(along.position() + distance)) {
            return false;
        }
        dropGoals();
        setDirty();
        return true;
    }

    private void startTicking() {
        if (isActiveAndEnabled()) {
            ui().tickers().start(this);
        }
    }

    private Axis mainAxis() {
        return x.enabled && !y.enabled ? Axis.HORIZONTAL : Axis.VERTICAL;
    }

    private ScrollbarLink link(Axis axis) {
        return axis == Axis.HORIZONTAL ? bars.horizontal : bars.vertical;
    }

    private double requireFinite(String what, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("The " + what + " of " + this + " must be finite, not " + value);
        }
        return value;
    }

    private final class SizeWatcher extends UIBehaviour {
        @Override
        protected void onEnable() {
            setEdited();
        }

        @Override
        protected void onRectTransformDimensionsChange() {
            setEdited();
        }

        @Override
        protected void onTransformParentChanged() {
            setEdited();
        }

        @Override
        protected void onDestroy() {
            setEdited();
        }
    }
}
