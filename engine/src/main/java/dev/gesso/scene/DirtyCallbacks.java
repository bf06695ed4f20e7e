package dev.gesso.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Who listens to a graphic's three kinds of dirt. Lists are replaced, not edited, so a callback may change them. */
final class DirtyCallbacks {
    static final int VERTICES = 0;
    static final int MATERIAL = 1;
    static final int LAYOUT = 2;

    private final List<List<Runnable>> byKind = new ArrayList<>(List.of(List.of(), List.of(), List.of()));

    void set(int kind, Runnable callback, boolean registered) {
        List<Runnable> callbacks = new ArrayList<>(byKind.get(kind));
        if (registered) {
            callbacks.add(Objects.requireNonNull(callback, "callback"));
        } else {
            callbacks.remove(callback);
        }
        byKind.set(kind, callbacks);
    }

    void fire(int kind, Graphic graphic) {
        List<Runnable> callbacks = byKind.get(kind);
        for (int i = 0; i < callbacks.size(); i++) {
            try {
                callbacks.get(i).run();
            } catch (Throwable failure) {
                graphic.ui().problems.error(graphic, "has a dirty callback that failed", failure);
            }
        }
    }
}
