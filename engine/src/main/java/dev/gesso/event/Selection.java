package dev.gesso.event;

import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Node;
import org.jspecify.annotations.Nullable;

/** The one node that has the focus, and whether that should show. */
final class Selection {
    final Typing typing = new Typing();

    private @Nullable Node selected;

    /** The control that was disabled while a navigating player was on it. They go on from there. */
    private @Nullable Node lost;

    private boolean changing;
    private boolean withdrawn;
    private boolean pressing;
    private boolean focusVisible = true;

    /** A node that was switched off or destroyed has lost the selection. */
    @Nullable
    Node get() {
        if (selected != null && !selected.isActiveInHierarchy()) {
            selected = null;
        }
        return selected;
    }

    /** Returns where navigation goes on from. */
    @Nullable
    Node origin() {
        Node node = get();
        return node == null && lost != null && isOnLiveScreen(lost) ? lost : node;
    }

    /** A canvas hides its nodes without switching them off. */
    void dropIfHidden() {
        if (typing.isComposing()) {
            typing.commitUnlessFor(textHandler());
        }
        Node node = get();
        if (node != null && node.canvas() != null && !node.isShown()) {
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
        Node old = get();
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
        if (node != null) {
            Message.SELECT.send(node, node);
        }
        changing = false;
        if (withdrawn) {
            withdrawn = false;
            if (node != null) {
                withdraw(node);
            }
        }
        // Scrolling under a press would pull the control away from the pointer.
        if (!pressing) {
            reveal();
        }
        return get() == node;
    }

    void withdraw(Node node) {
        if (get() == node) {
            withdrawn = changing;
            if (set(null) && focusVisible && isOnLiveScreen(node) && !Message.IS_TAB_STOP.send(node, node)) {
                lost = node;
            }
        }
    }

    private static boolean isOnLiveScreen(Node node) {
        return node.isShown() && CanvasGroup.interactableAt(node);
    }

    private void reveal() {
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

    /** Clears the selection unless the pressed node belongs to it. */
    void beginPress(@Nullable Node target) {
        pressing = true;
        typing.expectNoCommit();
        typing.commit();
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

    @Nullable
    TextInputHandler textHandler() {
        TextInputHandler handler = Message.handlerOn(get(), TextInputHandler.class);
        return handler != null && handler.wantsText() ? handler : null;
    }
}
