package dev.gesso.control;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.UIBehaviour;
import org.jspecify.annotations.Nullable;

/** What the controls share in handling their parts. */
final class Parts {
    private Parts() {}

    /** Returns a part that only a themed control is sure to have. */
    static <T> T require(UIBehaviour control, @Nullable T part, String name) {
        if (part == null) {
            throw new IllegalStateException(control + " has no " + name + ", as no create method made it");
        }
        return part;
    }

    /** Takes hits over its whole rect, and draws nothing. */
    static final class HitArea extends Graphic {
        @Override
        protected void onPopulateMesh(VertexHelper mesh) {}
    }
}
