package dev.gesso.scene;

import dev.gesso.guard.internal.CallbackList;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Who listens to a graphic's three kinds of dirt. */
final class DirtyCallbacks {
    static final int VERTICES = 0;
    static final int MATERIAL = 1;
    static final int LAYOUT = 2;

    private record Registration(int kind, Runnable callback) {}

    private final List<CallbackList<Runnable>> byKind =
            List.of(new CallbackList<>(), new CallbackList<>(), new CallbackList<>());

    /** A callback that was registered twice runs twice, and is unregistered twice. */
    private final Map<Registration, ArrayDeque<CallbackList<Runnable>.Entry>> entries = new HashMap<>();

    void set(int kind, Runnable callback, boolean registered) {
        Registration key = new Registration(kind, Objects.requireNonNull(callback, "callback"));
        if (registered) {
            entries.computeIfAbsent(key, unused -> new ArrayDeque<>(1))
                    .add(byKind.get(kind).add(callback));
        } else {
            entries.computeIfPresent(key, (unused, same) -> {
                same.remove().remove();
                return same.isEmpty() ? null : same;
            });
        }
    }

    void fire(int kind, Graphic graphic) {
        Ui ui = graphic.ui();
        var callbacks = byKind.get(kind).entries();
        try (var held = ui.threads.hold()) {
            for (int i = 0, count = callbacks.size(); i < count; i++) {
                Runnable callback = callbacks.get(i).callback();
                try {
                    if (callback != null) {
                        ui.problems.loops.call(callback, graphic, (code, unused) -> code.run());
                    }
                } catch (Throwable failure) {
                    ui.problems.error(graphic, "has a dirty callback that failed", failure);
                }
            }
        }
    }
}
