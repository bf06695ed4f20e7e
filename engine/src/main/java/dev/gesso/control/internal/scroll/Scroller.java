package dev.gesso.control.internal.scroll;

import dev.gesso.Subscription;
import dev.gesso.control.internal.area.Areas;
import dev.gesso.control.internal.area.ScaleWatcher;
import dev.gesso.control.internal.part.Parts;
import dev.gesso.event.Listeners;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.scene.Node;
import dev.gesso.scene.TransformWatcher;
import dev.gesso.scene.UIBehaviour;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a view's content and scrollbars in step with its position. A change only marks the view dirty. After the next layout the
 * view <em>settles</em>: it measures the content, clamps the position, moves the content there and shows the scrollbars.
 *
 * <p>A subclass supplies the content, through the protected methods. {@link RectScroller} does so for ordinary nodes.
 */
@SuppressWarnings("this-escape") // Its parts only keep the reference.
public abstract class Scroller {
    /** The scrollbar of one axis. */
    public interface Bar {
        /** Returns how much of the viewport's width or height the bar takes while it is needed; 0 if it lies over the content. */
        float room();

        /** Shows the position, once the view has settled. A bar is needed while the content is larger than the view. */
        void show(boolean needed);
    }

    /** Rows that are far shorter than their estimate take a round each. If this is not enough, the view is queued again. */
    private static final int MAX_ROUNDS = 64;

    public final ScrollAxis.Feel feel = new ScrollAxis.Feel();
    public final ScrollAxis x = new ScrollAxis(feel);
    public final ScrollAxis y = new ScrollAxis(feel);
    public final Listeners<Runnable> scrolled = new Listeners<>();

    /** The component that the program sees. It forwards its life cycle here, and problems are reported in its name. */
    public final UIBehaviour owner;

    public final Node content;
    public final Node viewport;

    /** The room to leave beyond what is scrolled into view. */
    public float revealMargin;

    final Gutters gutters = new Gutters(this);

    private final TransformWatcher moveWatcher = new TransformWatcher(this::setEdited);
    private final List<UIBehaviour> watchers = new ArrayList<>();
    private @Nullable ScrollQueue queue;
    private @Nullable Subscription scaleSubscription;
    private boolean dirty;
    private boolean edited;
    private boolean queued;
    private boolean settling;
    private double announcedX;
    private double announcedY;

    protected Scroller(UIBehaviour owner, Node content) {
        Node parent = content.parent();
        if (parent == null || parent.parent() == null) {
            throw new IllegalArgumentException("The content " + content + " must be a child of a viewport");
        }
        this.owner = owner;
        this.content = content;
        viewport = parent;
    }

    /** Returns the scroller whose content a node is, if there is one and it has ever been enabled. */
    public static @Nullable Scroller ofContent(Node node) {
        ContentWatcher watcher = node.component(ContentWatcher.class);
        return watcher == null ? null : watcher.scroller();
    }

    /** Returns the nearest enabled scroller whose content holds a node. Go on from its owner's node for the next. */
    public static @Nullable Scroller around(Node node) {
        for (Node at = node; at != null; at = at.parent()) {
            Scroller view = ofContent(at);
            if (view != null
                    && view.owner.isEnabled()
                    && at.isChildOf(view.viewport)
                    && view.viewport.isChildOf(view.owner.node())) {
                return view;
            }
        }
        return null;
    }

    /** Has the views round a node do now what they would in the next update, so that its place is final. */
    public static void settleAround(Node node) {
        for (Scroller view = around(node); view != null; view = around(view.owner.node())) {
            view.settle();
        }
    }

    public final ScrollAxis axis(Axis axis) {
        return axis == Axis.HORIZONTAL ? x : y;
    }

    /** Returns the vertical axis, unless only the other scrolls. */
    public final Axis mainAxis() {
        return x.enabled && !y.enabled ? Axis.HORIZONTAL : Axis.VERTICAL;
    }

    public final void setBar(Axis axis, @Nullable Bar bar) {
        gutters.setBar(axis, bar);
    }

    /** Goes to a position, or to a share of the range, and holds to that goal while the next layout changes the range. */
    public final void goTo(Axis axis, double goal, boolean isShare) {
        dropTarget();
        axis(axis).setGoal(goal, isShare);
        setDirty();
    }

    /** Follows a scrollbar's thumb from one share of the range to another. */
    public void followThumb(Axis axis, double from, double to) {
        goTo(axis, to, true);
    }

    /** Rounds a position to whole pixels. Text is drawn on those, so content between them would blur and shake beside it. */
    public final double toWholePixels(double position) {
        float scale = Areas.pixelsPerUnit(viewport);
        return scale == 0 ? position : Math.rint(position * scale) / scale;
    }

    /** Returns false if the content has been destroyed or moved elsewhere, or the viewport has no area. */
    public final boolean hasContentInView() {
        return content.parent() == viewport && viewport.width() > 0 && viewport.height() > 0;
    }

    // The owner's life cycle

    public final void onEnable() {
        if (queue == null) {
            if (!viewport.isChildOf(owner.node())) {
                throw new IllegalStateException("The viewport " + viewport + " must be on or below " + owner);
            }
            queue = ScrollQueue.of(owner.ui());
            watch(content, new ContentWatcher());
            watch(content, moveWatcher);
            watch(viewport, new SizeWatcher());
        }
        followCanvas();
    }

    /** Listens to the scale of whichever canvas the view is under, while it is enabled, since that decides where whole pixels are. */
    public final void followCanvas() {
        if (scaleSubscription != null) {
            scaleSubscription.cancel();
        }
        scaleSubscription = owner.isActiveAndEnabled() ? ScaleWatcher.listen(viewport, this::setDirty) : null;
        setEdited();
    }

    public final void onDestroy() {
        gutters.close();
        watchers.forEach(UIBehaviour::destroy);
    }

    // Settling

    /** Has the view settle in the next update, as after a change of position. */
    public final void setDirty() {
        dirty = true;
        if (!queued && !settling && queue != null && owner.isActiveAndEnabled()) {
            try (var held = Parts.holdUi(owner)) {
                queued = true;
                queue.add(this);
            }
        }
    }

    /** Does as {@link #setDirty} after a change of size or settings, which may also make a scrollbar needless. */
    public final void setEdited() {
        edited |= !settling;
        setDirty();
    }

    /** Settles at once, if the view is dirty. Scrollbars, wrapped text and measured rows affect each other, so it may take rounds. */
    public final void settle() {
        if (!dirty || settling) {
            return;
        }
        moveWatcher.setPaused(true);
        settling = true;
        try {
            for (int round = 0; dirty && round < MAX_ROUNDS; round++) {
                LayoutRebuilder.forceRebuildLayoutImmediate(owner.ui());
                if (!owner.isActiveAndEnabled()) {
                    return;
                }
                settleOnce();
            }
            if (!dirty && owner.isActiveAndEnabled()) {
                gutters.showBars();
            }
        } finally {
            settling = false;
            moveWatcher.setPaused(false);
        }
        if (dirty) {
            setDirty();
        } else if (hasContentInView()) {
            settled();
            announce();
        }
    }

    final void takeTurn() {
        queued = false;
        settle();
    }

    /** Forgets where the program asked to go, once the view is there or the player has taken over. */
    final void dropGoals() {
        x.dropGoal();
        y.dropGoal();
        dropTarget();
    }

    /** Adds a component that is destroyed with the view. */
    final void watch(Node node, UIBehaviour watcher) {
        watchers.add(node.add(watcher));
    }

    // The content

    /** Returns whether the content's size is a guess, which scrolling corrects. */
    public boolean hasEstimatedSize() {
        return false;
    }

    /** Gives the axes the sizes of the view and the content, by {@link ScrollAxis#resize}. An edit may have moved the content. */
    protected abstract void measure(boolean edited);

    /** Returns the content's size at the viewport's present size. It must not scroll, since that size may only be a trial. */
    protected abstract double sizeInViewport(Axis axis);

    /** Returns whether there is so little content that another layout of it costs next to nothing. */
    protected abstract boolean hasLittleContent();

    /** Scrolls to the <em>target</em>, a part that was asked to be in view, if there is one. Then moves the content to the position. */
    protected abstract void show();

    /** Forgets the target. */
    protected abstract void dropTarget();

    /** Runs once nothing changes any more. An override must call {@code super}. */
    protected void settled() {
        dropGoals();
    }

    /** A viewport with no area keeps its position and its goals until it has one again. */
    private void settleOnce() {
        // An estimated size is no reason for a scrollbar, so such content is measured first.
        if (!hasEstimatedSize()) {
            gutters.makeRoom();
        }
        dirty = false;
        if (hasContentInView()) {
            measure(edited);
            x.pursueGoal();
            y.pursueGoal();
            show();
            LayoutRebuilder.forceRebuildLayoutImmediate(owner.ui());
        } else if (content.parent() != viewport) {
            x.resize(x.view(), 0);
            y.resize(y.view(), 0);
        }
        if (!dirty && hasEstimatedSize()) {
            gutters.makeRoom();
        }
        if (!dirty && edited) {
            edited = false;
            gutters.closeNeedless();
        }
    }

    private void announce() {
        if (x.position() != announcedX || y.position() != announcedY) {
            announcedX = x.position();
            announcedY = y.position();
            scrolled.emit(owner, (listener, view) -> listener.run());
        }
    }

    private class SizeWatcher extends UIBehaviour {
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

    /** Also marks the content's node, so that what lies in it can find the view. */
    private final class ContentWatcher extends SizeWatcher implements ScrollGestures.SwipeArea {
        Scroller scroller() {
            return Scroller.this;
        }

        @Override
        public boolean scrollsOnSwipe() {
            return owner.isEnabled() && content.isChildOf(owner.node());
        }
    }
}
