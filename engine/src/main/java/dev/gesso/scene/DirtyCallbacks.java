package dev.gesso.scene;

import dev.gesso.Subscription;
import dev.gesso.guard.internal.CallbackList;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Who listens to a graphic's three kinds of dirt. */
final class DirtyCallbacks {
    enum Kind {
        VERTICES,
        MATERIAL,
        LAYOUT
    }

    private record Registration(Kind kind, Runnable callback) {}

    private final Map<Kind, CallbackList<Runnable>> byKind = new EnumMap<>(Kind.class);

    /** A callback that was registered twice runs twice, and is unregistered twice. */
    private final Map<Registration, ArrayDeque<Subscription>> entries = new HashMap<>();

    Subscription add(Kind kind, Runnable callback) {
        Registration key = new Registration(kind, Objects.requireNonNull(callback, "callback"));
        Subscription entry = listOf(kind).add(callback);
        entries.computeIfAbsent(key, unused -> new ArrayDeque<>(1)).add(entry);
        return () -> cancel(key, entry);
    }

    void remove(Kind kind, Runnable callback) {
        Registration key = new Registration(kind, Objects.requireNonNull(callback, "callback"));
        ArrayDeque<Subscription> same = entries.get(key);
        if (same != null) {
            cancel(key, same.getFirst());
        }
    }

    private void cancel(Registration key, Subscription entry) {
        entry.cancel();
        entries.computeIfPresent(key, (unused, same) -> same.remove(entry) && same.isEmpty() ? null : same);
    }

    private CallbackList<Runnable> listOf(Kind kind) {
        return byKind.computeIfAbsent(kind, unused -> new CallbackList<>());
    }

    void fire(Kind kind, UIBehaviour graphic) {
        Ui ui = graphic.ui();
        var callbacks = listOf(kind).entries();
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
