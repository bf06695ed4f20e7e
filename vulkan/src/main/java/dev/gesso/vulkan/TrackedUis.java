package dev.gesso.vulkan;

import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The UIs that a renderer knows. Their own threads add them, so every method locks, and none for long. */
final class TrackedUis {
    private final List<TrackedUi> all = new ArrayList<>();
    private final FrameQueue frames;

    TrackedUis(FrameQueue frames) {
        this.frames = frames;
    }

    synchronized @Nullable TrackedUi find(Ui ui) {
        Objects.requireNonNull(ui, "ui");
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).belongsTo(ui)) {
                return all.get(i);
            }
        }
        return null;
    }

    synchronized TrackedUi findOrAdd(Ui ui) {
        TrackedUi tracked = find(ui);
        if (tracked == null) {
            tracked = new TrackedUi(ui);
            all.add(tracked);
        }
        return tracked;
    }

    /** Ends a frame that counts as submitted, and lets go of the UIs that have been closed or collected. */
    synchronized void commit() {
        for (int i = all.size() - 1; i >= 0; i--) {
            all.get(i).commit();
            if (all.get(i).isAbandoned()) {
                all.remove(i).forget(frames);
            }
        }
    }

    synchronized void rollBack() {
        all.forEach(TrackedUi::rollBack);
    }

    /** Gives up the device's copy of each UI, which its next snapshot then uploads in full. */
    synchronized void forgetCopies() {
        all.forEach(tracked -> tracked.forget(frames));
    }

    synchronized void forgetAll() {
        forgetCopies();
        all.clear();
    }
}
