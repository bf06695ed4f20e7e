package dev.gesso.scene;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A UI's {@link FrameObserver}s. The list is replaced and never edited, so one may come or go while they are being told. */
final class Observers {
    private final Ui ui;
    private FrameObserver[] all = {};

    Observers(Ui ui) {
        this.ui = ui;
    }

    void add(FrameObserver observer) {
        Objects.requireNonNull(observer, "observer");
        if (!List.of(all).contains(observer)) {
            all = Stream.concat(Stream.of(all), Stream.of(observer)).toArray(FrameObserver[]::new);
        }
    }

    void remove(FrameObserver observer) {
        all = Stream.of(all).filter(other -> !other.equals(observer)).toArray(FrameObserver[]::new);
    }

    boolean exist() {
        return all.length > 0;
    }

    void childrenChanged(Node parent) {
        tell(FrameObserver::onChildrenChanged, parent);
    }

    void updating() {
        tell((observer, unused) -> observer.onUpdating(), ui);
    }

    /** Takes a graphic from a rebuild queue, where it may have been destroyed, disabled or culled since it joined. */
    void rebuilding(@Nullable Graphic graphic) {
        if (graphic != null
                && (graphic.flags & (UIBehaviour.LIVE | Graphic.CULLED)) == UIBehaviour.LIVE
                && (graphic.flags & (Graphic.VERTICES_DIRTY | Graphic.MATERIAL_DIRTY)) != 0) {
            tell(Observers::tellOfRebuild, graphic);
        }
    }

    void updated() {
        tell((observer, unused) -> observer.onUpdated(), ui);
    }

    void captured() {
        tell((observer, unused) -> observer.onCaptured(), ui);
    }

    private static void tellOfRebuild(FrameObserver observer, Graphic graphic) {
        observer.onRebuild(
                graphic, (graphic.flags & Graphic.VERTICES_DIRTY) != 0, (graphic.flags & Graphic.MATERIAL_DIRTY) != 0);
    }

    private <T> void tell(BiConsumer<FrameObserver, T> event, T subject) {
        for (FrameObserver observer : all) {
            try {
                event.accept(observer, subject);
            } catch (Throwable failure) {
                ui.problems.error(ui.root(), "The observer " + observer + " failed", failure);
            }
        }
    }
}
