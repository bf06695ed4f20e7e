package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireTextLength;

import dev.gesso.control.internal.popup.TooltipCard;
import dev.gesso.event.DeselectHandler;
import dev.gesso.event.EventSystem;
import dev.gesso.event.PointerEnterHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.PointerExitHandler;
import dev.gesso.event.SelectHandler;
import dev.gesso.graphic.Box;
import dev.gesso.layout.Padding;
import dev.gesso.scene.Job;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.UpdatePhase;
import org.jspecify.annotations.Nullable;

/**
 * A themed note that shows by its node once a pointer, or a navigating player, has rested there for half a second. It lies over
 * everything, follows its node, stays on the screen and takes no hits. It hides during a drag, and while the node is out of view.
 *
 * <pre>{@code
 * potion.add(new Tooltip("Restores 40 health"));
 * }</pre>
 */
public final class Tooltip extends UIBehaviour
        implements PointerEnterHandler, PointerExitHandler, SelectHandler, DeselectHandler {
    private static final float DELAY = 0.5f;

    private final Job showing = new Job(this, UpdatePhase.FOLLOW, this::showCard);
    private final Job waiting =
            new Job(this, UpdatePhase.TIMERS, showing::scheduleInEveryUpdate).setIgnoreTimeScale(true);

    private CharSequence text;
    private @Nullable TooltipCard card;

    /** Makes a tooltip, which wraps at 280 units. The pointer finds it only if its node, or one below, takes hits. */
    public Tooltip(CharSequence text) {
        requireTextLength(text.length());
        this.text = text;
    }

    /** Returns what it says. */
    public CharSequence text() {
        return text;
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
        return card != null && !card.isDestroyed();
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
        if (!isWanted()) {
            waiting.cancel();
            showing.cancel();
            hide();
        } else if (!waiting.isScheduled() && !showing.isScheduled()) {
            waiting.scheduleAfter(DELAY);
        }
    }

    private void hide() {
        TooltipCard shown = card;
        card = null;
        if (shown != null) {
            shown.destroy();
        }
    }

    /** A drag hides the note, but not a slider's own drag, since the note may be showing the slider's value. */
    private boolean isInTheWay() {
        EventSystem events = EventSystem.of(ui());
        Node dragged = events.dragged();
        boolean dragging =
                dragged != null && (dragged.component(TrackControl.class) == null || !node().isChildOf(dragged));
        return dragging || !(events.isHovered(node()) || events.canSee(node()));
    }

    private Node createCard(Node parent) {
        Node node = Widgets.column(parent, "Card", 0, new Padding(10, 6, 10, 6));
        Box box = node.add(new Box());
        Theme.bind(node, theme -> {
            box.setStyle(Widgets.cardStyle(theme, 0.75f * theme.cornerRadius()));
            box.setColor(theme.control());
        });
        Widgets.label(node, text);
        return node;
    }

    /** Shows and places the card for as long as the player rests on the node. */
    private void showCard() {
        if (!isWanted()) {
            follow();
        } else if (isInTheWay()) {
            hide();
        } else {
            if (card == null || card.isDestroyed()) {
                card = new TooltipCard(ui(), this::createCard);
            }
            card.placeBy(node());
        }
    }
}
