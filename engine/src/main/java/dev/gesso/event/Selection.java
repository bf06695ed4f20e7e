package dev.gesso.event;

import dev.gesso.event.internal.reach.Reach;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import org.jspecify.annotations.Nullable;

/** The one node that has the focus, and whether that should show. */
final class Selection {
    final Typing typing = new Typing();

    private final Reach reach;

    private @Nullable Node selected;

    /** The control that was disabled while keys or the gamepad had it selected. The next move starts from it. */
    private @Nullable Node lost;

    /** Whether the handlers of a change of selection are running. */
    private boolean changing;

    /** Whether one of those has deselected the new node, which takes effect when they return. */
    private boolean withdrawn;

    private boolean pressing;
    private boolean focusVisible = true;

    /** Whether the selection has been found in reach since it was selected. */
    private boolean reached;

    /** Whether the selection has been faded out or out of view ever since it was selected. */
    private boolean unseen;

    Selection(Reach reach) {
        this.reach = reach;
    }

    /** Returns the selected node, or null if there is none or it has been switched off or destroyed. */
    @Nullable Node get() {
        return selected != null && selected.isActiveInHierarchy() ? selected : null;
    }

    /** Forgets a selection that has been switched off, so that switching it on again does not bring it back. Returns what is left. */
    private @Nullable Node dropIfInactive() {
        selected = get();
        return selected;
    }

    /**
     * Returns the selection if the player can reach it. One that is covered for a while stays selected, but takes no input. A field
     * that code has opened out of sight takes it all the same, since it is sliding in or is meant to collect text unseen.
     */
    @Nullable Node inReach() {
        Node node = get();
        if (node == null) {
            return null;
        }
        boolean inReach = reach.canReach(node) || reach.afterLayout().canReach(node);
        reached |= inReach;
        return inReach || (!reached && editor() != null) ? node : null;
    }

    /** Returns who is first to hear of a key: the selection, or else its nearest ancestor that is in reach. */
    @Nullable Node keyTarget() {
        Node node = inReach();
        for (Node at = get(); node == null && at != null; at = at.parent()) {
            node = reach.canReach(at) ? at : null;
        }
        return node;
    }

    /** Scrolls back to a selection that is about to be worked, if the player has scrolled away from it. */
    void bringBack() {
        Node node = get();
        if (node != null && reach.isScrolledAway(node)) {
            reveal();
        }
    }

    /** Returns whether the selection seems to be sliding or fading in. */
    boolean isArriving() {
        Node node = get();
        return node != null && unseen && node.ui().isAnimating() && reach.isAway(node);
    }

    /** Notes, after each layout, whether the selection has come into view or into reach. */
    void laidOut() {
        Node node = dropIfInactive();
        unseen = unseen && node != null && reach.isAway(node);
        if (!reached && editor() != null) {
            inReach();
        }
    }

    /** Returns where navigation goes on from. */
    @Nullable Node origin() {
        Node node = get();
        return node == null && lost != null && isOnLiveScreen(lost) ? lost : node;
    }

    /** Deselects a node that is hidden or under a disabled canvas, and so still active, and commits a composition that has lost its field. */
    void dropIfHidden() {
        if (typing.isComposing()) {
            typing.commitUnlessFor(textHandler());
        }
        Node node = dropIfInactive();
        if (node != null && !(node.canvas() == null ? node.isVisibleInHierarchy() : node.isShown())) {
            set(null);
        }
        if (lost != null && !lost.isShown()) {
            lost = null;
        }
    }

    boolean set(@Nullable Node node) {
        // This comes first, since a listener to the text may move the selection itself.
        if (node != get() && (node == null || node.isActiveInHierarchy())) {
            typing.commit();
        }
        Node old = dropIfInactive();
        lost = null;
        if (node == old) {
            return true;
        }
        if (changing || (node != null && !node.isActiveInHierarchy())) {
            return false;
        }
        changing = true;
        selected = null;
        if (old != null) {
            Message.DESELECT.send(old, old);
        }
        selected = node;
        reached = false;
        unseen = true;
        if (node != null) {
            Message.SELECT.send(node, node);
        }
        changing = false;
        if (withdrawn && node != null) {
            withdrawn = false;
            withdraw(node);
        }
        // Scrolling under a press would pull the control away from the pointer.
        if (!pressing) {
            reveal();
        }
        return get() == node;
    }

    /** Deselects a node, if it is selected. */
    void withdraw(Node node) {
        if (dropIfInactive() == node) {
            withdrawn = changing;
            if (set(null) && focusVisible && isOnLiveScreen(node) && !Message.IS_TAB_STOP.send(node, node)) {
                lost = node;
            }
        }
    }

    private static boolean isOnLiveScreen(Node node) {
        return node.isShown() && CanvasGroup.interactableAt(node);
    }

    void reveal() {
        Node node = get();
        for (Node at = node == null ? null : node.parent(); at != null && node != null; at = at.parent()) {
            if (!node.isDestroyed()) {
                Message.REVEAL.send(at, node);
            }
        }
    }

    boolean isFocusVisible() {
        return focusVisible;
    }

    void setFocusVisible(boolean visible) {
        Node node = get();
        boolean changed = visible != focusVisible;
        focusVisible = visible;
        if (changed && node != null) {
            Message.FOCUS_VISIBILITY.send(node, node);
        }
    }

    void beginPress(double now) {
        pressing = true;
        typing.press(editor(), now);
    }

    /** Clears the selection unless the pressed node belongs to it. */
    void pointAt(@Nullable Node target) {
        lost = null;
        setFocusVisible(false);
        Node node = get();
        if (node != null && (target == null || !target.isChildOf(node))) {
            set(null);
        }
    }

    void endPress() {
        pressing = false;
    }

    /** Returns the selected handler that wants text, if it is in reach. */
    @Nullable TextInputHandler textHandler() {
        TextInputHandler handler = editor();
        return handler != null && inReach() != null ? handler : null;
    }

    private @Nullable TextInputHandler editor() {
        TextInputHandler handler = Message.handlerOn(get(), TextInputHandler.class);
        return handler != null && handler.wantsText() ? handler : null;
    }
}
