package dev.gesso.control.internal.area;

import dev.gesso.Subscription;
import dev.gesso.guard.internal.CallbackList;
import dev.gesso.scene.Node;
import dev.gesso.scene.TransformWatcher;
import dev.gesso.scene.UIBehaviour;

/** Lies on a root canvas's node, and tells listeners when its pixels per unit change. Scroll views snap to pixels, and so listen. */
final class ScaleWatcher extends UIBehaviour {
    private final CallbackList<Runnable> listeners = new CallbackList<>();
    private float pixelsPerUnit;

    static ScaleWatcher on(Node root) {
        ScaleWatcher watcher = root.component(ScaleWatcher.class);
        if (watcher == null) {
            watcher = root.add(new ScaleWatcher());
            root.add(new TransformWatcher(watcher::check));
        }
        return watcher;
    }

    Subscription add(Runnable listener) {
        if (listeners.isEmpty()) {
            pixelsPerUnit = Areas.pixelsPerUnit(node());
        }
        return listeners.add(listener);
    }

    private void check() {
        if (pixelsPerUnit != Areas.pixelsPerUnit(node())) {
            pixelsPerUnit = Areas.pixelsPerUnit(node());
            listeners.forEach(Runnable::run);
        }
    }
}
