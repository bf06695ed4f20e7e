package dev.gesso.inspector;

import dev.gesso.scene.Node;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** What the user has chosen. The inspector's parts share it, and show it in their next refresh; it outlives them. */
final class Choices {
    final Flag picking = new Flag();
    final Flag flashing = new Flag();
    final Flag dockedLeft = new Flag();
    final Flag showsFrame = new Flag();
    final Flag showsPresets = new Flag();

    /** Whether a change of anchors or pivot lets the rect move. */
    final Flag raw = new Flag();

    /** Whether the rect is shown and edited as if it had no rotation or scale. */
    final Flag unrotated = new Flag();

    // What is still to do: a refresh, and scrolling the tree to the selection. Whoever does it clears the flag.
    boolean changed;
    boolean reveals;

    /** Weak, since a hidden inspector does not hear that the node has been destroyed. */
    private WeakReference<Node> selected = new WeakReference<>(null);

    private @Nullable Node pointedAt;

    @Nullable Node selected() {
        return alive(selected.get());
    }

    void select(@Nullable Node node) {
        selected = new WeakReference<>(node);
        reveals = true;
        showsPresets.set(false);
        change();
    }

    /** Returns the node that the pointer is on, in a list or while picking. */
    @Nullable Node pointedAt() {
        pointedAt = alive(pointedAt);
        return pointedAt;
    }

    void pointAt(@Nullable Node node) {
        pointedAt = node;
    }

    /** Asks for a refresh in the next update. */
    void change() {
        changed = true;
    }

    static @Nullable Node alive(@Nullable Node node) {
        return node == null || node.isDestroyed() ? null : node;
    }

    /** One choice that is on or off. */
    final class Flag {
        private boolean on;

        boolean isOn() {
            return on;
        }

        void set(boolean newOn) {
            changed |= newOn != on;
            on = newOn;
        }

        void flip() {
            set(!on);
        }
    }
}
