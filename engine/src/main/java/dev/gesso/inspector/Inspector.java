package dev.gesso.inspector;

import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import org.jspecify.annotations.Nullable;

/**
 * An overlay for looking into a running UI: its tree, each node's rect, what rebuilds, why batches break and where a frame's time
 * goes.
 *
 * <pre>{@code
 * Inspector.of(ui).show();
 * }</pre>
 *
 * <p>It is a canvas in the UI that it inspects, in front of all others, so it needs nothing of the host. It leaves itself out of
 * what it shows. While it is hidden it has no nodes and does no work.
 */
public final class Inspector {
    private final Ui ui;
    private final Choices choices = new Choices();
    private @Nullable Overlay overlay;

    private Inspector(Ui ui) {
        this.ui = ui;
    }

    /** Returns a UI's one inspector, which is hidden at first. */
    public static Inspector of(Ui ui) {
        return ui.service(Inspector.class, Inspector::new);
    }

    /** Returns false once it has been hidden, from code or by its own close button. */
    public boolean isShown() {
        return overlay != null;
    }

    /** Opens the inspector, with the selection and settings that it had last. */
    public void show() {
        if (!isShown()) {
            overlay = Overlay.open(ui, choices, this::forget);
        }
    }

    /** Closes the inspector. Edits that were made with it stay. */
    public void hide() {
        if (overlay != null) {
            Overlay shown = overlay;
            overlay = null;
            shown.close();
        }
    }

    /** Hides the inspector if it is shown, and otherwise shows it, as for a hot key. */
    public void toggle() {
        if (isShown()) {
            hide();
        } else {
            show();
        }
    }

    /** Returns the node that is being inspected, unless it has been destroyed. */
    public @Nullable Node selected() {
        return choices.selected();
    }

    /**
     * Inspects a node and reveals it in the tree, or with null inspects nothing.
     *
     * @throws IllegalArgumentException if it is the root, another UI's or a part of the inspector
     */
    public void select(@Nullable Node node) {
        if (node != null && (node.ui() != ui || node == ui.root() || (overlay != null && overlay.owns(node)))) {
            throw new IllegalArgumentException(
                    "Only the application's nodes below this Ui's root can be inspected, and " + node + " is not one");
        }
        choices.select(node);
    }

    /** Returns whether each graphic that rebuilds lights up. */
    public boolean flashesRebuilds() {
        return choices.flashing.isOn();
    }

    /** Sets whether each graphic that rebuilds lights up while the inspector is shown. At first none does. */
    public void setFlashesRebuilds(boolean flashes) {
        choices.flashing.set(flashes);
    }

    private void forget(Overlay closed) {
        if (closed == overlay) {
            overlay = null;
        }
    }
}
