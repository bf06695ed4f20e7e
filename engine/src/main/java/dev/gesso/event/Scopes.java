package dev.gesso.event;

import dev.gesso.scene.GraphicRaycaster;
import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The open {@link FocusScope}s, which pass the selection on as they open and close. */
final class Scopes {
    private final Selection selection;
    private final List<FocusScope> open = new ArrayList<>();

    /** What the scope that has just closed gives the selection back to, in {@link #settle}. */
    private @Nullable Node returning;

    private boolean unsettled;
    private int opened;

    Scopes(Selection selection) {
        this.selection = selection;
    }

    @Nullable FocusScope top() {
        return open.isEmpty() ? null : open.get(open.size() - 1);
    }

    /** Returns how many times a scope has opened. */
    int opened() {
        return opened;
    }

    /** Returns whether a node lies under a modal scope that has opened since {@link #opened()} gave some count. */
    boolean isBehindModal(Node node, int since) {
        for (int i = open.size() - 1; i >= 0 && open.get(i).number > since; i--) {
            Node scope = open.get(i).node();
            if (open.get(i).isModal()
                    && !node.isChildOf(scope)
                    && GraphicRaycaster.of(node.ui()).isDrawnOver(scope, node)) {
                return true;
            }
        }
        return false;
    }

    void setOpen(FocusScope scope, boolean isOpen) {
        int index = open.indexOf(scope);
        if (isOpen && index < 0) {
            open(scope);
        } else if (!isOpen && index >= 0) {
            close(index);
        }
    }

    /** Gives the selection back, or to the top scope. This waits for an update, since a new scope has no controls yet. */
    void settle() {
        if (!unsettled) {
            return;
        }
        Node back = returning;
        returning = null;
        unsettled = false;
        if (selection.get() == null && admits(back)) {
            selection.set(back);
        }
        FocusScope scope = top();
        if (scope != null && !admits(selection.origin())) {
            selection.set(scope.first());
        }
    }

    private void open(FocusScope scope) {
        Node origin = selection.origin();
        open.add(scope);
        scope.number = ++opened;
        unsettled = true;
        // A scope that replaces another will return to where that one would have.
        scope.returnTo = origin == null || admits(origin) ? returning : origin;
        returning = null;
        if (!admits(origin)) {
            selection.set(null);
        }
    }

    private void close(int index) {
        FocusScope scope = open.remove(index);
        Node back = scope.returnTo;
        scope.returnTo = null;
        if (index < open.size()) {
            open.get(index).returnTo = back;
            return;
        }
        returning = back;
        unsettled = true;
        Node selected = selection.get();
        if (selected != null && selected.isChildOf(scope.node())) {
            selection.set(null);
        }
    }

    /** Returns whether a node may be selected while the top scope is open. */
    private boolean admits(@Nullable Node node) {
        FocusScope scope = top();
        return node != null && node.isShown() && (scope == null || node.isChildOf(scope.node()));
    }
}
