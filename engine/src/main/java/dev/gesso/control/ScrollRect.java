package dev.gesso.control;

import dev.gesso.control.internal.scroll.RectScroller;
import dev.gesso.layout.Axis;
import dev.gesso.scene.Node;
import java.util.Objects;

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
    /**
     * Makes the behaviour alone, along both axes. Add it to the content's parent, which needs a {@code RectMask2D} in order to
     * clip, or to a node above that.
     */
    public ScrollRect(Node content) {
        super(view -> new RectScroller(view, content));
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
        scroller.x.enabled = horizontal;
        scroller.y.enabled = vertical;
        scroller.setEdited();
    }

    /** Scrolls as little as brings a node of the content into view, where the next update lays it out. */
    public final void scrollTo(Node descendant) {
        if (!descendant.isChildOf(content())) {
            throw new IllegalArgumentException(descendant + " is not in the content of " + this);
        }
        ((RectScroller) scroller).scrollTo(descendant);
    }

    @Override
    public void onReveal(Node descendant) {
        if (descendant.isChildOf(content())) {
            scrollTo(descendant);
        }
    }
}
