package dev.gesso.event;

import dev.gesso.scene.Node;
import org.jspecify.annotations.Nullable;

/** The one node that has the focus, and whether that should show. */
final class Selection {
    /** Whether an input method is in the middle of a word for the selected node. */
    boolean composing;

    private @Nullable Node selected;
    private boolean changing;
    private boolean withdrawn;
    private boolean pressing;
    private boolean focusVisible = true;

    /** A node that was switched off or destroyed has lost the selection. */
    @Nullable
    Node get() {
        if (selected != null && !selected.isActiveInHierarchy()) {
            selected = null;
            composing = false;
        }
        return selected;
    }

    boolean set(@Nullable Node node) {
        Node old = get();
        if (node == old) {
            return true;
        }
        if (changing || (node != null && !node.isActiveInHierarchy())) {
            return false;
        }
        changing = true;
        selected = null;
        composing = false;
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
            set(null);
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
            set(null);
        }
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
        if (handler == null || !handler.wantsText()) {
            composing = false;
            return null;
        }
        return handler;
    }
}
