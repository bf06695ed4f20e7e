package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireTextLength;

import dev.gesso.event.DeselectHandler;
import dev.gesso.event.EventSystem;
import dev.gesso.event.PointerEnterHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.PointerExitHandler;
import dev.gesso.event.SelectHandler;
import dev.gesso.graphic.Box;
import dev.gesso.layout.Axis;
import dev.gesso.layout.ContentSizeFitter;
import dev.gesso.layout.LayoutElement;
import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.layout.Padding;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import dev.gesso.scene.RenderMode;
import dev.gesso.scene.Ticker;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * A themed note that shows by its node once a pointer, or a navigating player, has rested there for half a second. It lies over
 * everything, stays on the screen and takes no hits.
 *
 * <pre>{@code
 * potion.add(new Tooltip("Restores 40 health"));
 * }</pre>
 */
public final class Tooltip extends UIBehaviour
        implements PointerEnterHandler, PointerExitHandler, SelectHandler, DeselectHandler, Ticker {
    private static final int SORTING_ORDER = 31_000;
    private static final float DELAY = 0.5f;
    private static final float MOST_WIDTH = 280;
    private static final float GAP = 8;

    private CharSequence text;
    private @Nullable Node layer;
    private float rested;

    /** Makes a tooltip, which wraps at 280 units. The pointer finds it only if its node, or one below, takes hits. */
    public Tooltip(CharSequence text) {
        requireTextLength(text.length());
        this.text = text;
    }

    /** Sets what it says. With empty text it does not show. */
    public void setText(CharSequence newText) {
        requireTextLength(newText.length());
        text = newText;
        hide();
        follow();
    }

    /** Returns whether the note is on the screen. */
    public boolean isShowing() {
        return Parts.alive(layer) != null;
    }

    @Override
    public void onPointerEnter(PointerEvent event) {
        follow();
    }

    @Override
    public void onPointerExit(PointerEvent event) {
        follow();
    }

    @Override
    public void onSelect() {
        follow();
    }

    @Override
    public void onDeselect() {
        follow();
    }

    @Override
    public void onFocusVisibilityChanged() {
        follow();
    }

    @Override
    public boolean tick(float seconds) {
        if (!isWanted()) {
            return false;
        }
        rested += seconds;
        if (rested >= DELAY && !isShowing()) {
            show();
        }
        return rested < DELAY;
    }

    @Override
    protected void onEnable() {
        follow();
    }

    @Override
    protected void onDisable() {
        follow();
    }

    private boolean isWanted() {
        if (!isActiveAndEnabled() || !node().isShown() || text.isEmpty()) {
            return false;
        }
        EventSystem events = EventSystem.of(ui());
        return events.isHovered(node()) || (events.selected() == node() && events.isFocusVisible());
    }

    private void follow() {
        if (isWanted()) {
            ui().tickers().start(this);
        } else {
            rested = 0;
            hide();
        }
    }

    private void hide() {
        Node shown = layer;
        layer = null;
        if (shown != null) {
            shown.destroy();
        }
    }

    /** An overlay of its own keeps it upright and legible by a node in the world, too. */
    private void show() {
        Canvas home = Objects.requireNonNull(node().canvas());
        Canvas canvas = ui().createCanvas();
        layer = canvas.node().setName("Tooltip");
        canvas.setSortingOrder(SORTING_ORDER);
        if (!(home.renderMode() instanceof RenderMode.WorldSpace)) {
            canvas.setScaleFactor(home.scaleFactor());
        }
        Node card = Widgets.column(canvas.node(), "Card", 0, new Padding(10, 6, 10, 6));
        card.add(new ContentSizeFitter());
        card.add(new LayoutElement().setMaxSize(Axis.HORIZONTAL, MOST_WIDTH));
        card.add(new CanvasGroup()).setBlocksRaycasts(false);
        Box box = card.add(new Box());
        Theme.bind(card, theme -> {
            Widgets.paintCard(box, theme, 0.75f * theme.cornerRadius());
            box.setColor(theme.control());
        });
        Widgets.label(card, text);
        LayoutRebuilder.forceRebuildLayoutImmediate(ui());
        place(card, canvas.scaleFactor());
    }

    /** Goes above the node, where neither the cursor nor a finger covers it, or below if there is no room. */
    private void place(Node card, float scale) {
        Node node = node();
        float middle = (node.xMin() + node.xMax()) / 2;
        Vector2f one = new Vector2f();
        Vector2f other = new Vector2f();
        if (!node.localToScreen(middle, node.yMax(), one) || !node.localToScreen(middle, node.yMin(), other)) {
            hide();
            return;
        }
        float right = ui().screenWidth() / scale - card.width() - GAP;
        float top = ui().screenHeight() / scale - card.height() - GAP;
        float above = Math.max(one.y, other.y) / scale + GAP;
        float below = Math.min(one.y, other.y) / scale - GAP - card.height();
        float x = Math.max(GAP, Math.min(right, (one.x + other.x) / 2 / scale - card.width() / 2));
        float y = Math.max(GAP, Math.min(top, above <= top ? above : below));
        card.snapTo(AnchorPreset.BOTTOM_LEFT).setAnchoredPosition(Math.round(x), Math.round(y));
    }
}
