package dev.gesso.scene;

import dev.gesso.Subscription;
import dev.gesso.guard.internal.CallbackList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A UI's observers. One may come or go while they are being told. */
final class Observers implements CallbackList.FailureHandler<UpdateObserver, Object> {
    private final Ui ui;
    private final CallbackList<UpdateObserver> all = new CallbackList<>();
    private final CallbackList<FrameObserver> ofFrames = new CallbackList<>();
    private final Map<UpdateObserver, Subscription> subscriptions = new HashMap<>();

    Observers(Ui ui) {
        this.ui = ui;
    }

    /** Returns the observer's subscription, which is the one that it has if it was added before. */
    Subscription add(UpdateObserver observer) {
        return subscriptions.computeIfAbsent(Objects.requireNonNull(observer, "observer"), this::subscribe);
    }

    void remove(UpdateObserver observer) {
        subscriptions.getOrDefault(observer, () -> {}).cancel();
    }

    boolean any() {
        return !all.isEmpty();
    }

    /** Returns whether any is a {@link FrameObserver}. */
    boolean watchFrames() {
        return !ofFrames.isEmpty();
    }

    boolean needFrame() {
        var entries = ofFrames.entries();
        for (int i = 0; i < entries.size(); i++) {
            FrameObserver observer = entries.get(i).callback();
            if (observer != null && observer.needsFrame()) {
                return true;
            }
        }
        return false;
    }

    void laidOut() {
        tell(all, (observer, unused) -> observer.onLaidOut(), ui.root());
    }

    void childrenChanged(Node parent) {
        tell(ofFrames, FrameObserver::onChildrenChanged, parent);
    }

    /** Tells the frame observers of an event that is about the whole UI. */
    void tellFrames(BiConsumer<FrameObserver, Node> event) {
        tell(ofFrames, event, ui.root());
    }

    /** Takes a graphic from a rebuild queue, where it may have been destroyed, disabled or culled since it joined. */
    void rebuilding(@Nullable Graphic graphic) {
        if (graphic != null && (graphic.isMeshDue() || graphic.isMaterialDue())) {
            tell(ofFrames, (observer, due) -> observer.onRebuild(due, due.isMeshDue(), due.isMaterialDue()), graphic);
        }
    }

    private Subscription subscribe(UpdateObserver observer) {
        var entry = all.add(observer);
        var frameEntry = observer instanceof FrameObserver ofFrame ? ofFrames.add(ofFrame) : entry;
        return () -> {
            try (var held = ui.threads.hold()) {
                if (entry.callback() != null) {
                    subscriptions.remove(observer);
                    entry.cancel();
                    frameEntry.cancel();
                }
            }
        };
    }

    private <O extends UpdateObserver, T> void tell(CallbackList<O> observers, BiConsumer<O, T> event, T subject) {
        observers.callGuarded(ui.problems.loops, subject, event, this);
    }

    @Override
    public void failed(UpdateObserver observer, Object subject, Throwable failure) {
        ui.problems.error(ui.root(), "The observer " + observer + " failed", failure);
    }
}
