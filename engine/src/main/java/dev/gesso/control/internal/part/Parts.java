package dev.gesso.control.internal.part;

import dev.gesso.guard.internal.Guards;
import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import org.jspecify.annotations.Nullable;

/** Small helpers that several controls share. */
public final class Parts {
    private Parts() {}

    /**
     * Holds the thread guard of a control's UI, if it has one yet; see {@link ThreadGuard#hold}. The scene refuses a second thread by
     * itself, so this is for a setter that edits the control's own state before it touches the scene.
     */
    public static @Nullable ThreadGuard holdUi(UIBehaviour control) {
        return control.hasNode()
                ? control.ui().service(Guards.class, Guards::missing).threads().hold()
                : null;
    }

    /** Returns a part that only a themed control is sure to have. */
    public static <T> T require(UIBehaviour control, @Nullable T part, String name) {
        if (part == null) {
            throw new IllegalStateException(control + " has no " + name + ", as no create method made it");
        }
        return part;
    }

    /** Returns a part unless it has been destroyed. */
    public static @Nullable Node alive(@Nullable Node part) {
        return part == null || part.isDestroyed() ? null : part;
    }

    public static float clamp01(float value) {
        return Math.max(0, Math.min(1, value));
    }
}
