package dev.gesso.control.internal.area;

import dev.gesso.Subscription;
import dev.gesso.guard.internal.CallbackList;
import dev.gesso.scene.Node;
import dev.gesso.scene.TransformWatcher;
import dev.gesso.scene.UIBehaviour;
import org.jspecify.annotations.Nullable;

/** Lies on a root canvas's node, and tells listeners when its pixels per unit change. Scroll views snap to pixels, and so listen. */
public final class ScaleWatcher extends UIBehaviour {
    private final CallbackList<Runnable> listeners = new CallbackList<>();
    private float pixelsPerUnit;

    private ScaleWatcher() {}

    /** Adds a listener for changes of {@link Areas#pixelsPerUnit} on a node's present root canvas. Returns null if it has none. */
    public static @Nullable Subscription listen(Node node, Runnable listener) {
        Node root = Areas.rootOf(node);
        if (root == null) {
            return null;
        }
        ScaleWatcher watcher = root.component(ScaleWatcher.class);
        if (watcher == null) {
            watcher = root.add(new ScaleWatcher());
            root.add(new TransformWatcher(watcher::check));
        }
        if (watcher.listeners.isEmpty()) {
            watcher.pixelsPerUnit = Areas.pixelsPerUnit(root);
        }
        return watcher.listeners.add(listener);
    }

    private void check() {
        if (pixelsPerUnit != Areas.pixelsPerUnit(node())) {
            pixelsPerUnit = Areas.pixelsPerUnit(node());
            listeners.forEach(Runnable::run);
        }
    }
}
