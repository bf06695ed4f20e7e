package dev.gesso.scene;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A UI's observers. The lists are replaced and never edited, so one may come or go while they are being told. */
final class Observers {
    private final Ui ui;
    private UpdateObserver[] all = {};
    private FrameObserver[] ofFrames = {};

    Observers(Ui ui) {
        this.ui = ui;
    }

    void add(UpdateObserver observer) {
        if (!contains(Objects.requireNonNull(observer, "observer"))) {
            replace(Stream.concat(Stream.of(all), Stream.of(observer)));
        }
    }

    void remove(UpdateObserver observer) {
        replace(Stream.of(all).filter(other -> !other.equals(observer)));
    }

    /** Returns whether any is a {@link FrameObserver}. */
    boolean watchFrames() {
        return ofFrames.length > 0;
    }

    boolean needFrame() {
        for (FrameObserver observer : ofFrames) {
            if (observer.needsFrame()) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether there was anyone to tell. */
    boolean laidOut() {
        UpdateObserver[] told = all;
        tell(told, (observer, unused) -> observer.onLaidOut(), ui);
        return told.length > 0;
    }

    void childrenChanged(Node parent) {
        tell(ofFrames, FrameObserver::onChildrenChanged, parent);
    }

    void updating() {
        tell(ofFrames, (observer, unused) -> observer.onUpdating(), ui);
    }

    /** Takes a graphic from a rebuild queue, where it may have been destroyed, disabled or culled since it joined. */
    void rebuilding(@Nullable Graphic graphic) {
        if (graphic != null
                && (graphic.flags & (UIBehaviour.LIVE | Graphic.CULLED)) == UIBehaviour.LIVE
                && (graphic.flags & (Graphic.VERTICES_DIRTY | Graphic.MATERIAL_DIRTY)) != 0) {
            tell(ofFrames, Observers::tellOfRebuild, graphic);
        }
    }

    void updated() {
        tell(ofFrames, (observer, unused) -> observer.onUpdated(), ui);
    }

    void captured() {
        tell(ofFrames, (observer, unused) -> observer.onCaptured(), ui);
    }

    private static void tellOfRebuild(FrameObserver observer, Graphic graphic) {
        observer.onRebuild(
                graphic, (graphic.flags & Graphic.VERTICES_DIRTY) != 0, (graphic.flags & Graphic.MATERIAL_DIRTY) != 0);
    }

    private <O extends UpdateObserver, T> void tell(O[] observers, BiConsumer<O, T> event, T subject) {
        UpdateObserver[] atFirst = all;
        for (O observer : observers) {
            try {
                // An earlier one may have removed it.
                if (all == atFirst || contains(observer)) {
                    event.accept(observer, subject);
                }
            } catch (Throwable failure) {
                ui.problems.error(ui.root(), "The observer " + observer + " failed", failure);
            }
        }
    }

    private boolean contains(UpdateObserver observer) {
        return Arrays.asList(all).contains(observer);
    }

    private void replace(Stream<UpdateObserver> observers) {
        all = observers.toArray(UpdateObserver[]::new);
        ofFrames = Stream.of(all).filter(FrameObserver.class::isInstance).toArray(FrameObserver[]::new);
    }
}
