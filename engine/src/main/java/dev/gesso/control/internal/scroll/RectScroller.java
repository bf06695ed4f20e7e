package dev.gesso.control.internal.scroll;

import dev.gesso.control.internal.area.Areas;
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
 * Scrolls an ordinary node by its anchored position. The program may move, resize, scale or turn that node too, so the scroll
 * position is read back from its rect each time that the view settles.
 */
public final class RectScroller extends Scroller {
    // Content counts as little up to so many nodes, and so many characters of text count as one more node.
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

    public RectScroller(UIBehaviour owner, Node content) {
        super(owner, content);
    }

    /** Scrolls as little as brings a node of the content into view, where the next update lays it out. */
    public void scrollTo(Node descendant) {
        target = descendant;
        setDirty();
    }

    @Override
    protected void measure(boolean edited) {
        measureBox();
        content.anchoredPosition(anchored);
        content.anchorMin(anchorMin);
        content.anchorMax(anchorMax);
        across.follow(viewport.width(), anchorMin.x + (anchorMax.x - anchorMin.x) * (double) pivot.x, anchored.x);
        down.follow(viewport.height(), 1 - (anchorMin.y + (anchorMax.y - anchorMin.y) * (double) pivot.y), -anchored.y);
    }

    @Override
    protected double sizeInViewport(Axis axis) {
        measureBox();
        return axis == Axis.HORIZONTAL ? across.size : down.size;
    }

    @Override
    protected boolean hasLittleContent() {
        int weight = 0;
        for (Node node = content; node != null && weight <= FEW_NODES; node = node.nextWithin(content, true)) {
            weight += 1 + (node.graphic() instanceof Text text ? text.text().length() / CHARS_PER_NODE : 0);
        }
        return weight <= FEW_NODES;
    }

    @Override
    protected void show() {
        if (target != null && !target.isDestroyed() && target.isChildOf(content)) {
            reveal(target);
        }
        // Subtracting from 0 never gives a negative zero.
        content.setAnchoredPosition(across.place(), 0 - down.place());
    }

    @Override
    protected void settled() {
        super.settled();
        if (!watchesLayout && gutters.anyOpen()) {
            watchesLayout = true;
            watch(content, new LayoutWatcher());
        }
    }

    @Override
    protected void dropTarget() {
        target = null;
    }

    /** Finds the upright box round the content, which may be scaled and turned. */
    private void measureBox() {
        content.pivot(pivot);
        basis.rotation(content.localRotation(rotation)).scale(content.localScale(scale));
        double width = Math.max(0, content.width());
        double height = Math.max(0, content.height());
        across.measure(basis.m00() * width, basis.m10() * height, pivot.x);
        down.measure(-basis.m01() * width, -basis.m11() * height, 1 - pivot.y);
    }

    private void reveal(Node node) {
        // A scroll view between the node and the content decides where the node is, so it settles first.
        for (Node at = node; at != content; at = Objects.requireNonNull(at.parent())) {
            Scroller inner = ofContent(at);
            if (inner != null) {
                inner.settle();
            }
        }
        Matrix4x3f toContent = Areas.of(owner.ui()).toAncestor(node, content, new Matrix4x3f());
        Vector3f min = new Vector3f(node.xMin(), node.yMin(), 0);
        Vector3f max = new Vector3f(node.xMax(), node.yMax(), 0);
        basis.mul(toContent, toContent).transformAab(min, max, min, max);
        x.reveal(across.pivotAt() + min.x, across.pivotAt() + max.x, revealMargin);
        y.reveal(down.pivotAt() - max.y, down.pivotAt() - min.y, revealMargin);
    }

    /**
     * The content's box along one axis, measured from the left or the top. It converts between the scroll position and the
     * <em>offset</em>, which is the content's anchored position along that axis: {@code position = base - offset}.
     */
    private final class Extent {
        double size;

        private final ScrollAxis axis;

        /** The share of the size that lies before the pivot. */
        private double before;

        /** The position at an offset of zero. */
        private double base;

        // What the view last gave the content. If it finds another offset, the program has moved the content.
        private float offset = Float.NaN;
        private double position;

        /** The position that the program's own move last led to, or NaN. */
        private double movedByProgram = Double.NaN;

        Extent(ScrollAxis axis) {
            this.axis = axis;
        }

        double pivotAt() {
            return before * size;
        }

        /** Takes how far the content's width and its height each reach along the axis, which may be backwards. */
        void measure(double ofWidth, double ofHeight, float pivotIfEmpty) {
            size = Math.abs(ofWidth) + Math.abs(ofHeight);
            double behind = Math.max(0, -ofWidth) + ofWidth * pivot.x + Math.max(0, -ofHeight) + ofHeight * pivot.y;
            before = size == 0 ? pivotIfEmpty : behind / size;
        }

        /** Updates the axis from the content's rect. Content that is smaller than the view counts as padded about its pivot. */
        void follow(double view, double anchor, float newOffset) {
            double oldBase = base;
            base = Math.max(size, view) * before - view * anchor;
            movedByProgram = base == oldBase && !axis.hasGoal() ? movedByProgram : Double.NaN;
            if (!axis.hasGoal()) {
                if (Float.isNaN(offset) || !axis.enabled) {
                    axis.shift(base - newOffset - position);
                } else if (newOffset != offset) {
                    axis.displace(base - newOffset - position);
                    movedByProgram = axis.position();
                } else {
                    axis.shift(base - oldBase);
                }
            }
            offset = newOffset;
            axis.resize(view, size);
        }

        /** Returns the offset to give the content. The program's own move is not rounded, or a slow one would never get anywhere. */
        float place() {
            position = axis.position();
            if (axis.enabled && position != movedByProgram) {
                movedByProgram = Double.NaN;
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
