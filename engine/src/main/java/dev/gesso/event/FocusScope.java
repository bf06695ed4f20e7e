package dev.gesso.event;

import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.VisibilityListener;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps keys and the gamepad inside its node, as a menu or a dialog needs. It is open while it is enabled and shown.
 *
 * <pre>{@code
 * pauseMenu.add(new FocusScope()).onCancel(() -> pauseMenu.setVisible(false));
 * }</pre>
 *
 * <p>When it opens, the next update selects its first control, unless you have selected another of them. When it closes, the
 * selection goes back to where it was. Of several, the latest to open rules. It does not stop the pointer; a graphic that covers
 * the screen does. An override of a callback must call {@code super}.
 */
public class FocusScope extends UIBehaviour implements VisibilityListener {
    /** What was selected when it opened. */
    @Nullable Node returnTo;

    /** Its place among all the openings of scopes, from 1. */
    int number;

    private final Listeners<Runnable> cancelled = new Listeners<>();
    private @Nullable Node firstSelected;

    /** Makes a scope, which opens as soon as it is on a node that is shown. */
    public FocusScope() {}

    /** Returns what is selected each time it opens, or null if that is its first {@link TabStop}. */
    public final @Nullable Node firstSelected() {
        return firstSelected;
    }

    /** Sets what is selected each time it opens, or with null its first {@link TabStop}. */
    public final void setFirstSelected(@Nullable Node node) {
        firstSelected = node;
    }

    /** Listens for an Escape or a back button that the selection has no use for. With no listener, the game gets those. */
    public final Subscription onCancel(Runnable listener) {
        return cancelled.add(listener);
    }

    /** Returns whether opening it ends the presses and drags on what lies under it, as a {@code Modal} does. By default it does not. */
    protected boolean isModal() {
        return false;
    }

    @Override
    protected void onEnable() {
        follow();
    }

    @Override
    protected void onDisable() {
        follow();
    }

    @Override
    protected void onCanvasHierarchyChanged() {
        follow();
    }

    @Override
    public void onVisibilityChanged() {
        follow();
    }

    /** While a menu slides or fades in, none of its controls is in reach yet, and the first of all is taken. */
    final @Nullable Node first() {
        Node reachable = first(EventSystem.of(ui())::canReach);
        return reachable != null ? reachable : first(node -> true);
    }

    private @Nullable Node first(Predicate<Node> test) {
        Node named = firstSelected;
        boolean usable = named != null && named.isShown() && Message.IS_TAB_STOP.send(named, named);
        return named != null && usable && test.test(named) ? named : TabOrder.next(node(), null, false, test);
    }

    /** Returns whether anyone listened. */
    final boolean cancel() {
        boolean heard = !cancelled.isEmpty();
        cancelled.emit(this, (listener, scope) -> listener.run());
        return heard;
    }

    private void follow() {
        EventSystem.of(ui()).scopes.setOpen(this, isActiveAndEnabled() && node().isShown());
    }
}
