package dev.gesso.control;

import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.text.Text;
import java.util.Objects;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Scrolls a node within its parent. That rebuilds nothing, and costs the same however much the node holds.
 *
 * <pre>{@code
 * ScrollRect quests = ScrollRect.create(panel, "Quests");
 * journal.forEach(quest -> Button.create(quests.content(), quest.title()));
 * }</pre>
 *
 * <p>The content keeps its anchors and pivot: it grows about the pivot, and while it is smaller than the view the pivot says where
 * it lies. You may move, scale or turn it yourself, and the view follows.
 */
public class ScrollRect extends ScrollView {
    // Content is little up to so many nodes, where a stretch of text counts as one more.
    private static final int FEW_NODES = 100;
    private static final int CHARS_PER_NODE = 20;

    private final Vector2f anchored = new Vector2f();
    private final Vector2f pivot = new Vector2f();
    private final Vector2f anchorMin = new Vector2f();
    private final Vector2f anchorMax = new Vector2f();
    private final Vector3f scale = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    /** The content's rotation and scale. */
    private final Matrix4x3f basis = new Matrix4x3f();

    private final Extent across = new Extent(x);
    private final Extent down = new Extent(y);
    private boolean watchesLayout;
    private @Nullable Node target;

    /**
     * Makes the behaviour alone, along both axes. Add it to the content's parent, which needs a {@code RectMask2D} in order to
     * clip, or to a node above that.
     */
    public ScrollRect(Node content) {
        super(content);
    }

    /** Adds a themed view whose {@link #content()} is a column that grows. In a group it takes the room that is left. */
    public static ScrollRect create(Node parent, String name) {
        return create(parent, name, Axis.VERTICAL);
    }

    /** Adds a themed view of a column or a row. */
    public static ScrollRect create(Node parent, String name, Axis axis) {
        return ThemedScrollViews.scrollRect(parent, name, Objects.requireNonNull(axis, "axis"));
    }

    /** Sets along which axes it scrolls. Along any other, the content stays where you put it. */
    public final void setAxes(boolean horizontal, boolean vertical) {
        x.enabled = horizontal;
        y.enabled = vertical;
        setEdited();
    }

    /** Scrolls as little as brings a node of the content into view, where the next update lays it out. */
    public final void scrollTo(Node descendant) {
        if (!descendant.isChildOf(content())) {
            throw new IllegalArgumentException(descendant + " is not in the content of " + this);
        }
        target = descendant;
        setDirty();
    }

    @Override
    public void onReveal(Node descendant) {
        if (descendant.isChildOf(content())) {
            scrollTo(descendant);
        }
    }

    /** Reads the position back from the content's rect, which follows its pivot's growth and a move by hand alike. */
    @Override
    final void measure() {
        Node content = content();
        bound();
        content.anchoredPosition(anchored);
        content.anchorMin(anchorMin);
        content.anchorMax(anchorMax);
        across.follow(viewport().width(), anchorMin.x + (anchorMax.x - anchorMin.x) * (double) pivot.x, anchored.x);
        down.follow(
                viewport().height(), 1 - (anchorMin.y + (anchorMax.y - anchorMin.y) * (double) pivot.y), -anchored.y);
    }

    @Override
    final double sizeInViewport(Axis axis) {
        bound();
        return axis == Axis.HORIZONTAL ? across.size : down.size;
    }

    @Override
    final boolean hasLittleContent() {
        int weight = 0;
        for (Node node = content(); node != null && weight <= FEW_NODES; node = node.nextWithin(content(), true)) {
            weight += 1 + (node.graphic() instanceof Text text ? text.text().length() / CHARS_PER_NODE : 0);
        }
        return weight <= FEW_NODES;
    }

    @Override
    final void show() {
        if (target != null && !target.isDestroyed() && target.isChildOf(content())) {
            reveal(target);
        }
        content().setAnchoredPosition(across.place(), 0 - down.place());
    }

    @Override
    final void settled() {
        super.settled();
        if (!watchesLayout && bars.takeRoom()) {
            watchesLayout = true;
            watch(content(), new LayoutWatcher());
        }
    }

    @Override
    final void dropTarget() {
        target = null;
    }

    /** Finds the upright box round the content. */
    private void bound() {
        Node content = content();
        content.pivot(pivot);
        basis.rotation(content.localRotation(rotation)).scale(content.localScale(scale));
        double width = Math.max(0, content.width());
        double height = Math.max(0, content.height());
        across.bound(basis.m00() * width, basis.m10() * height, pivot.x);
        down.bound(-basis.m01() * width, -basis.m11() * height, 1 - pivot.y);
    }

    /** Goes by local transforms, since a dialog that opens from a scale of nothing has no others to invert. */
    private void reveal(Node node) {
        Matrix4x3f toContent = new Matrix4x3f();
        Matrix4x3f toParent = new Matrix4x3f();
        for (Node at = node; at != content(); at = Objects.requireNonNull(at.parent())) {
            // A view in between has the first say in where the node is.
            ScrollView inner = Objects.requireNonNull(at.parent()).componentInParent(ScrollView.class);
            if (inner != null && inner.content() == at) {
                inner.settle();
            }
            toParent.translationRotateScale(
                            at.localPosition(new Vector3f()),
                            at.localRotation(new Quaternionf()),
                            at.localScale(new Vector3f()))
                    .mul(toContent, toContent);
        }
        Vector3f min = new Vector3f(node.xMin(), node.yMin(), 0);
        Vector3f max = new Vector3f(node.xMax(), node.yMax(), 0);
        basis.mul(toContent, toContent).transformAab(min, max, min, max);
        x.reveal(across.pivotAt() + min.x, across.pivotAt() + max.x, revealMargin());
        y.reveal(down.pivotAt() - max.y, down.pivotAt() - min.y, revealMargin());
    }

    /** The content's box along one axis, measured from the left or the top. */
    private final class Extent {
        double size;

        private final ScrollAxis axis;

        /** The share of the size that lies before the pivot. */
        private double before;

        /** The position that an offset of zero from the anchors stands for. */
        private double base;

        // What the content was last left with. Any other offset is the program's doing.
        private float offset = Float.NaN;
        private double position;

        /** The position that the program's own move last gave it. */
        private double byHand = Double.NaN;

        Extent(ScrollAxis axis) {
            this.axis = axis;
        }

        double pivotAt() {
            return before * size;
        }

        /** Takes how far the content's width and its height each reach along the axis, which may be backwards. */
        void bound(double ofWidth, double ofHeight, float pivotIfEmpty) {
            size = Math.abs(ofWidth) + Math.abs(ofHeight);
            double behind = Math.max(0, -ofWidth) + ofWidth * pivot.x + Math.max(0, -ofHeight) + ofHeight * pivot.y;
            before = size == 0 ? pivotIfEmpty : behind / size;
        }

        /** Content that is smaller than the view counts as padded about its pivot. */
        void follow(double view, double anchor, float newOffset) {
            double oldBase = base;
            base = Math.max(size, view) * before - view * anchor;
            byHand = base == oldBase && !axis.hasGoal() ? byHand : Double.NaN;
            if (!axis.hasGoal()) {
                if (Float.isNaN(offset) || !axis.enabled) {
                    axis.shift(base - newOffset - position);
                } else if (newOffset != offset) {
                    axis.displace(base - newOffset - position);
                    byHand = axis.position();
                } else {
                    axis.shift(base - oldBase);
                }
            }
            offset = newOffset;
            axis.resize(view, size);
        }

        /** Returns the offset from the anchors that the content is to have. Rounding a move by hand would undo a slow one. */
        float place() {
            position = axis.position();
            if (axis.enabled && position != byHand) {
                byHand = Double.NaN;
                offset = (float) (base - toWholePixels(position));
            }
            return offset;
        }
    }

    /** Hears of edits that leave the content's size as it is, yet may let it fit a viewport without scrollbars. */
    private final class LayoutWatcher extends UIBehaviour {
        @Override
        protected void onLayoutDirty() {
            setEdited();
        }

        @Override
        protected void onChildLayoutDirty(Node child) {
            setEdited();
        }
    }
}
