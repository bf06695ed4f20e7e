package dev.gesso.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Finds the graphics at a point of the screen, in pixels from its lower-left corner. Every canvas takes hits. */
public final class GraphicRaycaster {
    private final Ui ui;
    private final Vector2f point = new Vector2f();
    private final List<Graphic> hits = new ArrayList<>();
    private final Comparator<Graphic> byLayer = Comparator.comparingInt(GraphicRaycaster::sortingOrderOf);

    private GraphicRaycaster(Ui ui) {
        this.ui = ui;
    }

    /** Returns a UI's raycaster. */
    public static GraphicRaycaster of(Ui ui) {
        return ui.service(GraphicRaycaster.class, GraphicRaycaster::new);
    }

    /** Returns the frontmost graphic that takes a hit at a point, or null. */
    public @Nullable Graphic raycast(float x, float y) {
        raycastAll(x, y, hits);
        Graphic top = hits.isEmpty() ? null : hits.get(0);
        hits.clear();
        return top;
    }

    /** Replaces a list's contents by all the graphics that take a hit at a point, front to back, and returns it. */
    public List<Graphic> raycastAll(float x, float y, List<Graphic> dest) {
        dest.clear();
        if (x >= 0 && y >= 0 && x < ui.screenWidth() && y < ui.screenHeight()) {
            for (Node node = ui.root(); node != null; node = node.nextWithin(ui.root(), true)) {
                if (node.canvas != null && node.endsClips()) {
                    searchLayer(node, x, y, dest);
                }
            }
        }
        dest.sort(byLayer);
        java.util.Collections.reverse(dest);
        return dest;
    }

    private void searchLayer(Node top, float x, float y, List<Graphic> dest) {
        for (Node node = top; node != null; node = node.nextWithin(top, node == top || !node.endsClips())) {
            if ((node == top || !node.endsClips()) && node.graphic != null && isHit(node.graphic, x, y)) {
                dest.add(node.graphic);
            }
        }
    }

    private boolean isHit(Graphic graphic, float x, float y) {
        Node node = graphic.node();
        if (!graphic.takesHits()
                || !node.screenToLocal(x, y, point)
                || !(point.x >= node.xMin()
                        && point.x < node.xMax()
                        && point.y >= node.yMin()
                        && point.y < node.yMax())) {
            return false;
        }
        for (Node at = node; ; at = at.parent) {
            for (UIBehaviour component = at.firstComponent; component != null; component = component.next) {
                if (!component.isActiveAndEnabled() || !at.screenToLocal(x, y, point)) {
                    continue;
                }
                if (component instanceof CanvasRaycastFilter filter
                        && !filter.isRaycastLocationValid(point.x, point.y)) {
                    return false;
                }
                if (component instanceof RectMask2D mask
                        && at != node
                        && (graphic.flags & Graphic.UNMASKABLE) == 0
                        && !mask.shows(point.x, point.y)) {
                    return false;
                }
            }
            if (at.endsClips()) {
                return true;
            }
        }
    }

    private static int sortingOrderOf(Graphic graphic) {
        Node node = graphic.node();
        while (!node.endsClips()) {
            node = node.parent;
        }
        return java.util.Objects.requireNonNull(node.canvas).sortingOrder();
    }
}
