package dev.gesso.layout;

import dev.gesso.scene.UIBehaviour;

/** Checks what the layout components' setters are given. */
final class Arguments {
    private Arguments() {}

    static float requireFinite(UIBehaviour owner, String what, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("The " + what + " of " + owner + " must be finite, not " + value);
        }
        return value;
    }
}
