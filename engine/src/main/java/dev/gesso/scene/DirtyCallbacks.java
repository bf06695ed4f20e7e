package dev.gesso.scene;

import dev.gesso.Subscription;
import dev.gesso.guard.internal.CallbackList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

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
    private final Map<Registration, Set<Subscription>> entries = new HashMap<>();

    Subscription add(Kind kind, Runnable callback) {
        Registration key = new Registration(kind, Objects.requireNonNull(callback, "callback"));
        Subscription entry = listOf(kind).add(callback);
        entries.computeIfAbsent(key, unused -> new LinkedHashSet<>(2)).add(entry);
        return () -> cancel(key, entry);
    }

    void remove(Kind kind, Runnable callback) {
        Registration key = new Registration(kind, Objects.requireNonNull(callback, "callback"));
        Set<Subscription> same = entries.get(key);
        if (same != null) {
            cancel(key, same.iterator().next());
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
        try (var held = ui.threads.hold()) {
            listOf(kind).callGuarded(ui.problems.loops, graphic, (code, unused) -> code.run(), DirtyCallbacks::report);
        }
    }

    private static void report(Runnable callback, UIBehaviour graphic, Throwable failure) {
        graphic.ui().problems.error(graphic, "has a dirty callback that failed", failure);
    }
}
