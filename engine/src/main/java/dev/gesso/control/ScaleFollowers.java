package dev.gesso.control;

import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.scene.RenderMode;
import dev.gesso.scene.TransformWatcher;
import dev.gesso.scene.UIBehaviour;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The scroll views of a root canvas, on whose node it lies. They put their content on whole pixels, so a new scale moves it. */
final class ScaleFollowers extends UIBehaviour {
    final Set<ScrollView> views = new LinkedHashSet<>();

    private float pixelsPerUnit;

    /** Returns those of a node's root canvas, or null if it has none. */
    static @Nullable ScaleFollowers above(Node node) {
        Canvas canvas = node.canvas();
        if (canvas == null) {
            return null;
        }
        Node root = canvas.rootCanvas().node();
        ScaleFollowers followers = root.component(ScaleFollowers.class);
        if (followers == null) {
            followers = root.add(new ScaleFollowers());
            root.add(new TransformWatcher(followers::follow));
        }
        if (followers.views.isEmpty()) {
            followers.pixelsPerUnit = pixelsPerUnit(root);
        }
        return followers;
    }

    /** Returns the screen's pixels to a unit at a node, or 0 where they are not fixed, as in the world. */
    static float pixelsPerUnit(Node node) {
        Canvas canvas = node.canvas();
        return canvas == null || canvas.renderMode() instanceof RenderMode.WorldSpace ? 0 : canvas.scaleFactor();
    }

    private void follow() {
        if (pixelsPerUnit != pixelsPerUnit(node())) {
            pixelsPerUnit = pixelsPerUnit(node());
            views.forEach(ScrollView::setDirty);
        }
    }
}
