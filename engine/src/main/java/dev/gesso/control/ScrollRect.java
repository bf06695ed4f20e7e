package dev.gesso.control;

import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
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
 * it lies.
 */
public class ScrollRect extends ScrollView {
    private final Vector2f anchored = new Vector2f();
    private final Vector2f pivot = new Vector2f();
    private final Vector2f anchorMin = new Vector2f();
    private final Vector2f anchorMax = new Vector2f();
    private final Vector3f scale = new Vector3f();

    // The position that an anchored position of zero stands for, and the last anchored position that this knows of.
    private double baseX;
    private double baseY;
    private final Vector2f known = new Vector2f();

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
        return ScrollLooks.scrollRect(parent, name, Objects.requireNonNull(axis, "axis"));
    }

    /** Sets along which axes it scrolls. Along any other, the content stays where you put it. */
    public final void setAxes(boolean horizontal, boolean vertical) {
        x.enabled = horizontal;
        y.enabled = vertical;
        setDirty();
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
        content.anchoredPosition(anchored);
        content.pivot(pivot);
        content.anchorMin(anchorMin);
        content.anchorMax(anchorMax);
        content.localScale(scale).absolute();
        double width = (double) content.width() * scale.x;
        double height = (double) content.height() * scale.y;
        double viewWidth = viewport().width();
        double viewHeight = viewport().height();
        double newBaseX = base(viewWidth, width, anchorMin.x, anchorMax.x, pivot.x);
        double newBaseY = base(viewHeight, height, 1 - anchorMax.y, 1 - anchorMin.y, 1 - pivot.y);
        follow(x, newBaseX - baseX, known.x - anchored.x, viewWidth, width);
        follow(y, newBaseY - baseY, anchored.y - known.y, viewHeight, height);
        baseX = newBaseX;
        baseY = newBaseY;
        known.set(anchored);
    }

    @Override
    final void show() {
        if (target != null && !target.isDestroyed() && target.isChildOf(content())) {
            reveal(target);
        }
        known.set(
                x.enabled ? (float) (baseX - toWholePixels(x.position())) : known.x,
                y.enabled ? (float) (toWholePixels(y.position()) - baseY) : known.y);
        content().setAnchoredPosition(known);
    }

    @Override
    final void dropTarget() {
        target = null;
    }

    /** The fractions run from the left or the top. Content that is smaller than the view counts as padded about its pivot. */
    private static double base(double view, double size, double anchorStart, double anchorEnd, double pivot) {
        return Math.max(size, view) * pivot - view * (anchorStart + (anchorEnd - anchorStart) * pivot);
    }

    private static void follow(ScrollAxis axis, double growth, double byHand, double view, double size) {
        if (!axis.hasGoal()) {
            axis.shift(growth + byHand);
        }
        axis.resize(view, size);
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
        toContent.transformAab(min, max, min, max);
        float left = content().xMin();
        float top = content().yMax();
        x.reveal((min.x - left) * scale.x, (max.x - left) * scale.x, revealMargin());
        y.reveal((top - max.y) * scale.y, (top - min.y) * scale.y, revealMargin());
    }
}
