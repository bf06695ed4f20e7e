package dev.gesso.control.internal.popup;

import dev.gesso.control.internal.area.Areas;
import dev.gesso.layout.Axis;
import dev.gesso.layout.ContentSizeFitter;
import dev.gesso.layout.LayoutElement;
import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.function.UnaryOperator;
import org.joml.Vector2f;

/** Sizes and places a tooltip's note. It has an overlay canvas of its own, so it stays upright and legible by a node in the world. */
public final class TooltipCard {
    private static final int SORTING_ORDER = 31_000;
    private static final float MOST_WIDTH = 280;
    private static final float GAP = 8;

    private final Canvas canvas;
    private final Node card;
    private final LayoutElement limits;
    private final Vector2f one = new Vector2f();
    private final Vector2f other = new Vector2f();
    private float shrink = 1;

    /** Takes a function that adds the card to a parent, with a layout that says how large it wants to be. */
    public TooltipCard(Ui ui, UnaryOperator<Node> builder) {
        canvas = ui.createCanvas();
        canvas.setSortingOrder(SORTING_ORDER);
        card = builder.apply(canvas.node().setName("Tooltip"));
        card.snapTo(AnchorPreset.BOTTOM_LEFT).add(new ContentSizeFitter());
        limits = card.add(new LayoutElement());
        card.add(new CanvasGroup()).setBlocksRaycasts(false);
    }

    public boolean isDestroyed() {
        return card.isDestroyed();
    }

    public void destroy() {
        if (!canvas.isDestroyed()) {
            canvas.node().destroy();
        }
    }

    /** Goes above a node, where neither the cursor nor a finger covers it, or below if there is more room. */
    public void placeBy(Node node) {
        float middle = (node.xMin() + node.xMax()) / 2;
        if (!node.localToScreen(middle, node.yMax(), one) || !node.localToScreen(middle, node.yMin(), other)) {
            // The node's middle is behind the camera, so the card goes to the middle of the screen.
            other.set(one.set(node.ui().screenWidth() / 2f, node.ui().screenHeight() / 2f));
        }
        Canvas home = node.canvas();
        float scale = home == null || Areas.screenOf(node) == null ? node.ui().contentScale() : home.scaleFactor();
        canvas.setScaleFactor(scale);
        float right = node.ui().screenWidth() / scale - GAP;
        float top = node.ui().screenHeight() / scale - GAP;
        fit(Math.max(1, right - GAP), Math.max(1, top - GAP));

        float width = card.width() * shrink;
        float height = card.height() * shrink;
        float above = Math.max(one.y, other.y) / scale + GAP;
        float below = Math.min(one.y, other.y) / scale - GAP;
        float x = (one.x + other.x) / 2 / scale - width / 2;
        float y = Areas.flips(height, top - above, below - GAP) ? below - height : above;
        card.setAnchoredPosition(
                Math.round(x + Areas.slide(x, x + width, GAP, right)),
                Math.round(y + Areas.slide(y, y + height, GAP, top)));
    }

    /** A card takes no hits and so cannot scroll. One that is still too large after wrapping is drawn smaller. */
    private void fit(float width, float height) {
        limits.setMaxSize(Axis.HORIZONTAL, Math.min(MOST_WIDTH, width));
        LayoutRebuilder.forceRebuildLayoutImmediate(card.ui());
        float needed = Math.min(1, Math.min(width / card.width(), height / card.height()));
        if (needed != shrink) {
            shrink = needed;
            card.setLocalScale(shrink, shrink);
        }
    }
}
