package dev.gesso.layout;

import dev.gesso.scene.Node;
import dev.gesso.text.layout.TextAnchor;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/**
 * A controller that places its node's children, and provides the sizes that they add up to. To make your own, implement
 * {@link #measure} and {@link #arrange} over {@link #child(int)}.
 *
 * <p>The group caches what each child asks for, and asks again only when that child says that it has changed.
 */
public abstract class LayoutGroup extends LayoutController implements LayoutProvider {
    private final List<LayoutChild> children = new ArrayList<>();
    private final LayoutSizes widths = new LayoutSizes();
    private final LayoutSizes heights = new LayoutSizes();
    private final LayoutSizes scratch = new LayoutSizes();
    private IdentityHashMap<Node, LayoutChild> byNode = new IdentityHashMap<>();
    private IdentityHashMap<Node, LayoutChild> spareMap = new IdentityHashMap<>();
    private boolean childrenStale = true;

    /** A bit for each axis along which the group must measure and arrange even if no child's sizes have changed. */
    private int forced;

    private Padding padding = Padding.NONE;
    private TextAnchor childAlignment = TextAnchor.UPPER_LEFT;

    protected LayoutGroup() {}

    public final Padding padding() {
        return padding;
    }

    public final void setPadding(Padding newPadding) {
        padding = Objects.requireNonNull(newPadding, "padding");
        setDirty();
    }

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
        forced |= 1 << axis.index();
        requestMeasure(axis);
    }

    @Override
    protected final void setDirty() {
        childrenStale = true;
        requestLayout(Axis.HORIZONTAL);
        requestLayout(Axis.VERTICAL);
    }

    @Override
    protected void onEnable() {
        super.onEnable();
        node().markLayoutDirty();
    }

    @Override
    protected void onDisable() {
        super.onDisable();
        children.clear();
        byNode.clear();
        node().markLayoutDirty();
    }

    @Override
    protected void onTransformChildrenChanged() {
        setDirty();
    }

    @Override
    protected void onChildLayoutDirty(Node node) {
        LayoutChild child = byNode.get(node);
        if ((child != null) != LayoutChild.takesPart(node)) {
            onTransformChildrenChanged();
        }
        if (child == null) {
            return;
        }
        child.stale = -1;
        // A resize by hand is undone. One by the child's own fitter is not, or the two would never agree.
        boolean byHand = !Objects.requireNonNull(rebuilder()).isRunning();
        for (int index = 0; index < 2; index++) {
            Axis axis = index == 0 ? Axis.HORIZONTAL : Axis.VERTICAL;
            forced |= child.wasResized(axis) && byHand ? 1 << index : 0;
            requestMeasure(axis);
        }
    }

    final void remeasure(Axis axis) {
        if (childrenStale) {
            collectChildren();
        }
        int bit = 1 << axis.index();
        boolean changed = (forced & bit) != 0;
        forced &= ~bit;
        for (int i = 0; i < children.size(); i++) {
            LayoutChild child = children.get(i);
            if ((child.stale & bit) != 0) {
                child.anchor();
                child.stale &= ~bit;
                measureChild(child.node(), axis, scratch);
                changed |= child.sizes(axis).update(scratch);
                changed |= child.rescale(axis);
            }
        }
        if (changed) {
            requestArrange(axis);
            measure(axis, scratch);
            if (sizes(axis).update(scratch)) {
                node().markLayoutDirty();
            }
        }
    }

    /** Returns false if a callback has changed the children since they were measured, in which case layout comes round again. */
    final boolean areChildrenCurrent() {
        return !childrenStale;
    }

    /** Has every child asked again, for a setting that {@link #measureChild} reads. */
    final void forgetChildren() {
        byNode.clear();
        setDirty();
    }

    private void requestMeasure(Axis axis) {
        LayoutRebuilder rebuilder = rebuilder();
        if (rebuilder != null) {
            rebuilder.requestMeasure(this, axis);
        }
    }

    /** Keeps what is known of the children that were there before. */
    private void collectChildren() {
        childrenStale = false;
        IdentityHashMap<Node, LayoutChild> known = byNode;
        byNode = spareMap;
        spareMap = known;
        children.clear();
        for (Node node = node().firstChild(); node != null; node = node.nextSibling()) {
            if (LayoutChild.takesPart(node)) {
                LayoutChild child = known.containsKey(node) ? known.get(node) : new LayoutChild(node);
                children.add(child);
                byNode.put(node, child);
            }
        }
        known.clear();
    }
}
