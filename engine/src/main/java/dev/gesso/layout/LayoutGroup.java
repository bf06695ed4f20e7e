package dev.gesso.layout;

import dev.gesso.scene.Node;
import dev.gesso.text.layout.TextAnchor;
import java.util.Objects;

/**
 * A controller that places its node's children, and provides the sizes that they add up to. To make your own, implement
 * {@link #measure} and {@link #arrange} over {@link #child(int)}.
 *
 * <p>The group caches what each child asks for, and asks again only when that child says that it has changed.
 */
@SuppressWarnings("this-escape") // Its list of children only keeps the reference.
public abstract class LayoutGroup extends LayoutController implements LayoutProvider {
    final LayoutChildren children = new LayoutChildren(this);

    /** Whether a child's scale has been asked for since all the children were last measured. */
    boolean readsScales;

    private final LayoutSizes widths = new LayoutSizes();
    private final LayoutSizes heights = new LayoutSizes();

    /** A bit for each axis along which the group must measure and arrange all its children, even if none has changed. */
    private int forced;

    /** Whether the group is measuring or arranging, and so may be in a loop over its children. */
    private boolean busy;

    private Padding padding = Padding.NONE;
    private TextAnchor childAlignment = TextAnchor.UPPER_LEFT;

    /** Makes a group with no padding, aligned to the upper left. */
    protected LayoutGroup() {}

    /** Returns the room inside the rect's edges. */
    public final Padding padding() {
        return padding;
    }

    /** Sets the room inside the rect's edges, at first none. */
    public final void setPadding(Padding newPadding) {
        padding = Objects.requireNonNull(newPadding, "padding");
        setDirty();
    }

    /** Returns where the children go when they do not fill the rect. */
    public final TextAnchor childAlignment() {
        return childAlignment;
    }

    /** Sets where the children go when they do not fill the rect. The default is the upper left. */
    public final void setChildAlignment(TextAnchor alignment) {
        childAlignment = Objects.requireNonNull(alignment, "alignment");
        setDirty();
    }

    @Override
    public final float minSize(Axis axis) {
        return sizes(axis).min;
    }

    @Override
    public final float preferredSize(Axis axis) {
        return sizes(axis).preferred;
    }

    @Override
    public final float flexibleSize(Axis axis) {
        return sizes(axis).flexible;
    }

    @Override
    public final float maxSize(Axis axis) {
        return sizes(axis).max;
    }

    /** Returns false, since a group that measures another height says so. */
    @Override
    public final boolean heightFollowsWidth() {
        return false;
    }

    /** Sets what the group asks for along an axis, padding included. A height may depend on the rect's width. */
    protected abstract void measure(Axis axis, LayoutSizes result);

    /** Finds what a child asks for. By default that is what its providers say. */
    protected void measureChild(Node child, Axis axis, LayoutSizes result) {
        result.measure(child, axis);
    }

    /** Returns how many children take part: those that are active and do not ignore layout. */
    protected final int childCount() {
        return children.size();
    }

    /** Returns one of the children that take part in layout, by its index among those. */
    protected final LayoutChild child(int index) {
        return children.get(index);
    }

    /** Returns the size that the group last measured for itself. */
    protected final LayoutSizes sizes(Axis axis) {
        return axis == Axis.HORIZONTAL ? widths : heights;
    }

    /** Returns the rect's size without the padding. */
    protected final float innerSize(Axis axis) {
        return axis.sizeOf(node()) - padding.total(axis);
    }

    /** Returns where content of a size starts, from the left or top edge, once padded and aligned. */
    protected final float alignedStart(Axis axis, float contentSize) {
        return padding.before(axis) + (innerSize(axis) - contentSize) * axis.shareBefore(childAlignment);
    }

    /** Asks to measure and arrange along one axis, as when heights depend on the width that has just been arranged. */
    protected final void requestLayout(Axis axis) {
        forced |= axis.bit();
        requestMeasure(axis);
    }

    /** Has every child asked again, for a setting that {@link #measureChild} reads. */
    protected final void forgetChildren() {
        readsScales = false;
        children.markAllStale();
        setDirty();
    }

    @Override
    protected final void setDirty() {
        requestLayout(Axis.HORIZONTAL);
        requestLayout(Axis.VERTICAL);
    }

    @Override
    protected void onEnable() {
        super.onEnable();
        forgetChildren();
    }

    @Override
    protected void onDisable() {
        super.onDisable();
        children.requireRescan();
        releaseChildrenIfOff();
    }

    @Override
    protected void onTransformChildrenChanged() {
        children.treeEdited();
        requestMeasure(Axis.HORIZONTAL);
        requestMeasure(Axis.VERTICAL);
    }

    @Override
    protected void onChildLayoutDirty(Node node) {
        boolean onlyHeight = rebuilder().takeHeightNews(node);
        LayoutChild child = children.records.find(node);
        if (child == null || child.takeEcho()) {
            return;
        }
        if (child.isMember() != LayoutChild.takesPart(node)) {
            children.requireRescan();
        } else if (!child.isMember()) {
            return;
        }
        if (!onlyHeight) {
            follow(child, Axis.HORIZONTAL);
        }
        follow(child, Axis.VERTICAL);
    }

    @Override
    protected void onChildScaleChanged(Node node) {
        LayoutChild child = readsScales ? children.records.find(node) : null;
        if (child != null) {
            askAgain(child, Axis.HORIZONTAL);
            askAgain(child, Axis.VERTICAL);
            placeAgain(child, Axis.HORIZONTAL);
            placeAgain(child, Axis.VERTICAL);
        }
    }

    @Override
    final void runMeasure(Axis axis) {
        busy = true;
        try {
            measureChanges(axis);
        } finally {
            busy = false;
            releaseChildrenIfOff();
        }
    }

    private void measureChanges(Axis axis) {
        children.collect();
        if ((forced & axis.bit()) != 0) {
            forced &= ~axis.bit();
            children.changed(axis).addAll();
        }
        children.remeasure(axis);
        if (children.areCurrent() && !children.changed(axis).isEmpty()) {
            requestArrange(axis);
            LayoutSizes measured = rebuilder().sizes;
            measure(axis, measured);
            if (sizes(axis).update(measured)) {
                rebuilder().announce(node(), axis);
            }
        }
    }

    @Override
    final void runArrange(Axis axis) {
        boolean finished = false;
        busy = true;
        try {
            if (children.areCurrent()) {
                arrange(axis);
                finished = children.areCurrent();
            }
        } finally {
            busy = false;
            releaseChildrenIfOff();
            if (finished) {
                children.changed(axis).clear();
            } else {
                children.changed(axis).addAll();
            }
        }
    }

    final void askAgain(LayoutChild child, Axis axis) {
        children.markStale(child, axis);
        requestMeasure(axis);
    }

    final void placeAgain(LayoutChild child, Axis axis) {
        if (child.isMember()) {
            children.markAltered(child, axis);
            requestMeasure(axis);
        }
    }

    /** A group that is off does not hear of children that go, so it must keep none. */
    private void releaseChildrenIfOff() {
        if (!busy && !isActiveAndEnabled()) {
            children.clear();
        }
    }

    private void follow(LayoutChild child, Axis axis) {
        askAgain(child, axis);
        // The program's own move or resize is undone. A fitter's is not, or it and the group would never agree.
        if (!isLayoutRunning() && child.isOutOfPlace(axis)) {
            placeAgain(child, axis);
        }
    }
}
