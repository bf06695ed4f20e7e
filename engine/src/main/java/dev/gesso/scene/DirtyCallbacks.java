package dev.gesso.scene;

import dev.gesso.Subscription;
import dev.gesso.guard.internal.CallbackList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who listens to a graphic's three kinds of dirt. */
final class DirtyCallbacks {
    enum Kind {
        VERTICES,
        MATERIAL,
        LAYOUT
    }

    private record Registration(Kind kind, Runnable callback) {}

    private final CallbackList<Runnable> onVertices = new CallbackList<>();
    private final CallbackList<Runnable> onMaterial = new CallbackList<>();
    private final CallbackList<Runnable> onLayout = new CallbackList<>();

    /**
     * The entries of each callback: one that was registered twice runs twice, and is unregistered twice. Few programs unregister
     * by callback, so this is made when one first does.
     */
    private @Nullable Map<Registration, Set<Subscription>> index;

    Subscription add(Kind kind, Runnable callback) {
        Subscription entry = listOf(kind).add(Objects.requireNonNull(callback, "callback"));
        addToIndex(kind, callback, entry);
        return () -> cancel(kind, callback, entry);
    }

    void remove(Kind kind, Runnable callback) {
        Set<Subscription> same = index().get(new Registration(kind, Objects.requireNonNull(callback, "callback")));
        if (same != null) {
            cancel(kind, callback, same.iterator().next());
        }
    }

    void fire(Kind kind, UIBehaviour graphic) {
        if (listOf(kind).isEmpty()) {
            return;
        }
        Ui ui = graphic.ui();
        try (var held = ui.threads.hold()) {
            listOf(kind).callGuarded(ui.problems.loops, graphic, (code, unused) -> code.run(), DirtyCallbacks::report);
        }
    }

    private CallbackList<Runnable> listOf(Kind kind) {
        return kind == Kind.VERTICES ? onVertices : kind == Kind.MATERIAL ? onMaterial : onLayout;
    }

    private void cancel(Kind kind, Runnable callback, Subscription entry) {
        entry.cancel();
        if (index != null) {
            index.computeIfPresent(
                    new Registration(kind, callback),
                    (unused, same) -> same.remove(entry) && same.isEmpty() ? null : same);
        }
    }

    private Map<Registration, Set<Subscription>> index() {
        if (index == null) {
            index = new HashMap<>();
            for (Kind kind : Kind.values()) {
                for (var entry : listOf(kind).entries()) {
                    addToIndex(kind, entry.callback(), entry);
                }
            }
        }
        return index;
    }

    private void addToIndex(Kind kind, @Nullable Runnable callback, Subscription entry) {
        if (index != null && callback != null) {
            index.computeIfAbsent(new Registration(kind, callback), unused -> new LinkedHashSet<>(2))
                    .add(entry);
        }
    }

    private static void report(Runnable callback, UIBehaviour graphic, Throwable failure) {
        graphic.ui().problems.error(graphic, "has a dirty callback that failed", failure);
    }
}
