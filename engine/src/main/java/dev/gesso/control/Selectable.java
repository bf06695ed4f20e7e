package dev.gesso.control;

import dev.gesso.animation.Easing;
import dev.gesso.animation.Tween;
import dev.gesso.color.Colors;
import dev.gesso.control.internal.dialog.DialogFit;
import dev.gesso.control.internal.navigation.FocusRing;
import dev.gesso.control.internal.navigation.NeighbourSearch;
import dev.gesso.control.internal.navigation.SelectionKeeper;
import dev.gesso.control.internal.part.Chain;
import dev.gesso.control.internal.virtual.Recycler;
import dev.gesso.event.Control;
import dev.gesso.event.DeselectHandler;
import dev.gesso.event.EventSystem;
import dev.gesso.event.MoveDirection;
import dev.gesso.event.MoveHandler;
import dev.gesso.event.PointerDownHandler;
import dev.gesso.event.PointerEnterHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.PointerExitHandler;
import dev.gesso.event.PointerUpHandler;
import dev.gesso.event.SelectHandler;
import dev.gesso.event.TabStop;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A control that can be hovered, pressed, selected and navigated to, and that shows which. An override of one of its callbacks or
 * handlers must call {@code super}.
 */
public class Selectable extends UIBehaviour
        implements Control,
                PointerEnterHandler,
                PointerExitHandler,
                PointerDownHandler,
                PointerUpHandler,
                SelectHandler,
                DeselectHandler,
                MoveHandler,
                TabStop {
    /** What a control shows. Where several apply, the last listed wins. */
    public enum State {
        NORMAL,
        HIGHLIGHTED,
        SELECTED,
        PRESSED,
        DISABLED
    }

    @SuppressWarnings("this-escape") // The link only keeps the reference.
    private final Chain.Link<Selectable> amongEnabled = new Chain.Link<>(this);

    private @Nullable EventSystem events;
    private Transition transition = ColorBlock.DEFAULT;
    private Navigation navigation = Navigation.AUTOMATIC;
    private @Nullable Graphic targetGraphic;
    private @Nullable Node focusRingTarget;
    private @Nullable Node focusRing;
    private boolean showsFocusRing = true;
    private boolean interactable = true;
    private int submitsShowing;
    private double enabledAt;

    private @Nullable State shownState;
    private @Nullable Graphic shownTarget;
    private boolean shownHovered;
    private boolean shownFocused;

    /** One tween serves every fade of the state's tint, so that hovering makes no garbage. */
    private @Nullable Tween tintFade;

    private @Nullable Graphic fading;
    private int fromTint;
    private int toTint;

    /** Makes an interactable control that tints its node's graphic, and navigates automatically. */
    public Selectable() {}

    /** Returns whether the control works: its own switch is on, and so is that of every {@link CanvasGroup} above. */
    @Override
    public final boolean isInteractable() {
        return interactable && (!hasNode() || CanvasGroup.interactableAt(node()));
    }

    /** Sets the control's own switch. Turning it off deselects the control, which still stops hits. */
    public final void setInteractable(boolean works) {
        interactable = works;
        refresh(false);
    }

    /** Returns how the state shows. */
    public final Transition transition() {
        return transition;
    }

    /** Sets how the state shows; at first {@link ColorBlock#DEFAULT}. */
    public final void setTransition(Transition newTransition) {
        Objects.requireNonNull(newTransition, "transition");
        clearTransition();
        transition = newTransition;
        refresh(true);
    }

    /** Returns the graphic that the transition acts on: the one that was set, or else the node's own, whichever that is now. */
    public final @Nullable Graphic targetGraphic() {
        Graphic target = targetGraphic;
        if (hasNode() && (target == null || (target.isDestroyed() && target.hasNode() && target.node() == node()))) {
            target = node().graphic();
        }
        return target == null || target.isDestroyed() ? null : target;
    }

    /** Sets the graphic that the transition acts on, or with null the node's own. */
    public final void setTargetGraphic(@Nullable Graphic graphic) {
        clearTransition();
        targetGraphic = graphic;
        refresh(true);
    }

    /** Returns where the arrows and the gamepad lead from here. */
    public final Navigation navigation() {
        return navigation;
    }

    /** Sets where the arrows and the gamepad lead from here; at first {@link Navigation#AUTOMATIC}. */
    public final void setNavigation(Navigation newNavigation) {
        navigation = Objects.requireNonNull(newNavigation, "navigation");
    }

    /** Returns whether a ring shows the selection to a player who navigates; at first true. */
    public final boolean showsFocusRing() {
        return showsFocusRing;
    }

    /** Sets whether a ring shows the selection to a player who navigates. Turn it off if the transition shows that well. */
    public final void setShowsFocusRing(boolean shows) {
        showsFocusRing = shows;
        refresh(true);
    }

    /** Returns the part that the focus ring goes round, or null if that is the whole control. */
    public final @Nullable Node focusRingTarget() {
        return focusRingTarget == null || focusRingTarget.isDestroyed() ? null : focusRingTarget;
    }

    /** Sets the part that the focus ring goes round, or with null the whole control. */
    public final void setFocusRingTarget(@Nullable Node part) {
        focusRingTarget = part;
        removeFocusRing();
        refresh(true);
    }

    /** Makes this the selection, if it is enabled and interactable, and returns whether it is now. */
    public final boolean select() {
        return isUsable() && events().select(node());
    }

    /** Returns whether this is the selection, which gets the keys and the gamepad. */
    public final boolean isSelected() {
        return isActiveAndEnabled() && events().selected() == node();
    }

    /** Returns whether it is selected and the player is navigating, not pointing. */
    public final boolean hasVisibleFocus() {
        return isSelected() && events().isFocusVisible();
    }

    /** Returns whether a pointer is over the node or anything below it. */
    public final boolean isHovered() {
        return isActiveAndEnabled() && events().isHovered(node());
    }

    /** Returns the state that the transition is to show. */
    public final State state() {
        if (!isInteractable()) {
            return State.DISABLED;
        }
        if (isActiveAndEnabled() && (submitsShowing > 0 || events().isPressed(node()))) {
            return State.PRESSED;
        }
        return isSelected() ? State.SELECTED : isHovered() ? State.HIGHLIGHTED : State.NORMAL;
    }

    /** Returns where navigation in a direction leads from here. A named neighbour that is out of reach counts as unnamed. */
    public @Nullable Selectable findSelectable(MoveDirection direction) {
        Selectable named = navigation.neighbour(direction);
        if (named != null && named.isUsable() && events().canReach(named.node())) {
            return named;
        }
        if (!navigation.searches(direction)) {
            return null;
        }
        if (isSelected()) {
            Recycler.prepareMove(node(), direction);
        }
        return search().find(this, direction, navigation.wraps());
    }

    @Override
    public boolean isTabStop() {
        return isNavigable();
    }

    @Override
    public void onMove(MoveDirection direction) {
        Selectable next = findSelectable(direction);
        if (!DialogFit.scrollsFirst(node(), next == null ? null : next.node(), direction) && next != null) {
            next.select();
        }
    }

    @Override
    public final void onMoveAway(MoveDirection direction) {
        Selectable next = findSelectable(direction);
        if (next != null) {
            next.select();
        }
    }

    @Override
    public void onPointerDown(PointerEvent event) {
        if (event.isOwner() && isNavigable()) {
            select();
        }
        refresh(false);
    }

    @Override
    public void onPointerUp(PointerEvent event) {
        refresh(false);
    }

    @Override
    public void onPressCancelled() {
        refresh(false);
    }

    @Override
    public void onPointerEnter(PointerEvent event) {
        refresh(false);
    }

    @Override
    public void onPointerExit(PointerEvent event) {
        refresh(false);
    }

    @Override
    public void onSelect() {
        SelectionKeeper.follow(node());
        refresh(false);
    }

    @Override
    public void onDeselect() {
        refresh(false);
    }

    @Override
    public void onFocusVisibilityChanged() {
        refresh(false);
    }

    @Override
    protected void onEnable() {
        enabledAt = ui().time();
        search().enabled.add(amongEnabled);
        refresh(true);
    }

    @Override
    protected void onDisable() {
        search().enabled.remove(amongEnabled);
        events().deselect(node());
        removeFocusRing();
        clearTransition();
    }

    @Override
    protected void onCanvasGroupChanged() {
        refresh(false);
    }

    @Override
    protected void onTransformParentChanged() {
        refresh(false);
    }

    /** Comes when a graphic joins the node, which may be the one to show the state on. */
    @Override
    protected void onLayoutDirty() {
        Graphic target = targetGraphic();
        if (shownState != null && target != null && target != shownTarget) {
            shownTarget = target;
            transition.apply(this, true);
        }
    }

    /** The {@link #state()} of an enabled control has changed, or is being shown afresh. */
    protected void onStateChanged(State state) {}

    /** Returns whether the control is enabled and interactable. */
    protected final boolean isUsable() {
        return isActiveAndEnabled() && isInteractable();
    }

    /** Returns whether a pointer event is one to act on: the {@linkplain PointerEvent#isOwner() owner's}, on a control that is usable. */
    protected final boolean takes(PointerEvent event) {
        return event.isOwner() && isUsable();
    }

    /** Returns the event system of the control's UI. */
    protected final EventSystem events() {
        if (events == null) {
            events = EventSystem.of(ui());
        }
        return events;
    }

    /** Shows the control as pressed for one fade, as feedback for a submit. */
    protected final void flashPressed() {
        if (isUsable()) {
            submitsShowing++;
            refresh(false);
            ui().runAfter(node(), transition.fadeDuration(), () -> {
                        submitsShowing--;
                        refresh(false);
                    })
                    .setIgnoreTimeScale(true);
        }
    }

    /** Returns whether a move along the control's own axis should change its value, as no neighbour there was asked for. */
    final boolean adjustsOn(MoveDirection direction) {
        boolean automatic = navigation.mode() == Navigation.Mode.AUTOMATIC && navigation.neighbour(direction) == null;
        return isUsable() && (automatic || findSelectable(direction) == null);
    }

    /** Returns whether no frame has shown the control since it was enabled, so that a change has nothing to fade from. */
    final boolean isUnseen() {
        return !isActiveAndEnabled() || ui().time() == enabledAt;
    }

    /** Fades the target's state tint on real time. With no duration, or on an inactive graphic, the tint is set at once. */
    final void fadeTint(int color, float seconds) {
        Graphic target = targetGraphic();
        if (target == null) {
            return;
        }
        fading = target;
        fromTint = target.canvasRenderer().stateTint();
        toTint = color;
        if (seconds == 0 || !target.isActiveAndEnabled() || fromTint == color) {
            if (tintFade != null) {
                tintFade.cancel();
            }
            showTint(1);
            return;
        }
        tintFade = tintFade != null ? tintFade.restart() : ui().tweens().value(node(), 0, 1, 0, this::showTint);
        tintFade.setDuration(seconds).setEasing(Easing.LINEAR).setIgnoreTimeScale(true);
    }

    final boolean isNavigable() {
        return navigation.mode() != Navigation.Mode.NONE && isUsable();
    }

    /** Returns whether a node has a control that navigation can select. */
    static boolean isNavigableAt(Node node) {
        Selectable control = node.component(Selectable.class);
        return control != null && control.isNavigable();
    }

    @SuppressWarnings("unchecked") // A UI has no other search.
    private NeighbourSearch<Selectable> search() {
        return ui().service(NeighbourSearch.class, ui -> new NeighbourSearch<>(ui, Selectable::isNavigable));
    }

    private void refresh(boolean instant) {
        if (isActiveAndEnabled() && !isInteractable()) {
            events().deselect(node());
        }
        // A deselect handler may have switched the control off.
        if (!isActiveAndEnabled()) {
            return;
        }
        State state = state();
        boolean hovered = isHovered();
        boolean focused = hasVisibleFocus();
        boolean changed = state != shownState;
        if (changed || hovered != shownHovered || focused != shownFocused) {
            shownState = state;
            shownTarget = targetGraphic();
            shownHovered = hovered;
            shownFocused = focused;
            transition.apply(this, instant || isUnseen());
        }
        if (!focused || !showsFocusRing) {
            removeFocusRing();
        } else if (focusRing == null) {
            FocusRing ring = FocusRing.around(Objects.requireNonNullElse(focusRingTarget(), node()));
            Theme.bind(ring.node(), theme -> ring.paint(theme.focus(), theme.cornerRadius() / 2));
            focusRing = ring.node();
        }
        if (changed) {
            onStateChanged(state);
        }
    }

    private void showTint(float progress) {
        if (fading != null && !fading.isDestroyed()) {
            fading.canvasRenderer().setStateTint(progress == 1 ? toTint : Colors.lerp(fromTint, toTint, progress));
        }
    }

    private void removeFocusRing() {
        Node ring = focusRing;
        focusRing = null;
        if (ring != null) {
            ring.destroy();
        }
    }

    private void clearTransition() {
        if (shownState != null) {
            shownState = null;
            transition.clear(this);
        }
    }
}
