package dev.gesso.control;

import dev.gesso.guard.internal.Guards;
import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.scene.UIBehaviour;
import org.jspecify.annotations.Nullable;

/** For a setter that edits a control's own model before it touches the scene, which is where a second thread would be refused. */
final class Guarded {
    private Guarded() {}

    /** Holds the thread guard of a control's UI, if it has one yet. See {@link ThreadGuard#hold}. */
    static @Nullable ThreadGuard hold(UIBehaviour control) {
        return control.hasNode()
                ? control.ui().service(Guards.class, Guards::missing).threads().hold()
                : null;
    }
}
