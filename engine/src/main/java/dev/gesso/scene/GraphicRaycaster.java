package dev.gesso.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the graphics at a point of the screen, in pixels from its lower-left corner. Every canvas takes hits, in whatever mode,
 * and what is drawn last is hit first.
 *
 * <pre>{@code
 * Graphic underPointer = GraphicRaycaster.of(ui).raycast(x, y);
 * }</pre>
 *
 * <p>A raycast sees the tree as it is now, with no need for an update. It may be made at any time but in a graphic's rebuild or
 * another raycast, and allocates nothing. A UI that never makes one pays nothing for them.
 */
public final class GraphicRaycaster {
    private final Ui ui;
    private final LocalPoints points = new LocalPoints();
    private final HitRules rules = new HitRules(points);
    private final List<Graphic> topHit = new ArrayList<>();
    private final List<Graphic> walked = new ArrayList<>();
    private @Nullable HitSearch search;

    /** The element of the graphic that was last found to cover something. A reference would keep a destroyed one alive. */
    private int lastCover = Node.NONE;

    private boolean casting;

    private GraphicRaycaster(Ui ui) {
        this.ui = ui;
    }

    /** Returns a UI's raycaster. */
    public static GraphicRaycaster of(Ui ui) {
        return ui.service(GraphicRaycaster.class, GraphicRaycaster::new);
    }

    /** Returns whether hits pass through graphics that are seen from behind. */
    public boolean ignoreReversedGraphics() {
        return rules.ignoresReversed;
    }

    /** Sets whether hits pass through graphics that are seen from behind, as they do at first. A mirrored one is not. */
    public void setIgnoreReversedGraphics(boolean ignore) {
        rules.ignoresReversed = ignore;
    }

    /** Returns what limits a ray in the host's world, or null if nothing does. */
    public @Nullable RayLength rayLength() {
        return rules.walls.rayLength;
    }

    /**
     * Sets how far a ray gets into the host's world, or with null, as at first, that nothing stops it. Beyond that, canvases in the
     * world take no hits, nor do those in screen space that have a depth test.
     *
     * <pre>{@code
     * raycaster.setRayLength((camera, x, y) -> level.distanceToWall(x, y));
     * }</pre>
     */
    public void setRayLength(@Nullable RayLength length) {
        rules.walls.rayLength = length;
    }

    /** Returns the frontmost graphic that takes a hit at a point, or null. */
    public @Nullable Graphic raycast(float x, float y) {
        try (var held = ui.threads.hold()) {
            cast(x, y, false, topHit);
            Graphic top = topHit.isEmpty() ? null : topHit.get(0);
            topHit.clear();
            return top;
        }
    }

    /** Replaces a list's contents by all the graphics that take a hit at a point, front to back, and returns it. */
    public List<Graphic> raycastAll(float x, float y, List<Graphic> dest) {
        try (var held = ui.threads.hold()) {
            dest.clear();
            cast(x, y, true, dest);
            return dest;
        }
    }

    /**
     * Returns whether something keeps a pointer at a point from a node, and the player can see why: a graphic that is drawn over
     * the node and takes the hit, the host's {@linkplain #setRayLength world}, or the node's own back. What is below the node in the
     * tree is part of it, and covers nothing.
     */
    public boolean isCovered(Node node, float x, float y) {
        try (var held = ui.threads.hold()) {
            if (!begin(x, y)) {
                return false;
            }
            try {
                if (isUnderLastCover(node)) {
                    return true;
                }
                search(false, topHit);
                Graphic top = topHit.isEmpty() ? null : topHit.remove(0);
                if (top != null && top.node().isChildOf(node)) {
                    return false;
                }
                if (rules.isShutOff(node)) {
                    return true;
                }
                if (top == null || !isDrawnOver(top.node(), node)) {
                    return false;
                }
                if (rules.paints(top)) {
                    lastCover = top.element;
                    return true;
                }
                // An unseen graphic is in front, and may have a seen one behind it.
                search(true, topHit);
                for (int i = 0; i < topHit.size() && !topHit.get(i).node().isChildOf(node); i++) {
                    if (isDrawnOver(topHit.get(i).node(), node) && rules.paints(topHit.get(i))) {
                        return true;
                    }
                }
                return false;
            } finally {
                topHit.clear();
                casting = false;
            }
        }
    }

    /** Returns whether a node comes after another in the draw order. It is false unless both are shown. */
    public boolean isDrawnOver(Node node, Node other) {
        try (var held = ui.threads.hold()) {
            if (!node.isShown() || !other.isShown()) {
                return false;
            }
            Canvas layer = layerOf(node);
            Canvas otherLayer = layerOf(other);
            List<Canvas> layers = ui.canvases.layers();
            return layer == otherLayer
                    ? DrawnTree.compare(node, other) > 0
                    : layers.indexOf(layer) > layers.indexOf(otherLayer);
        }
    }

    boolean hits(Graphic graphic, float x, float y) {
        try (var held = ui.threads.hold()) {
            if (!begin(x, y)) {
                return false;
            }
            try {
                return rules.isHit(graphic);
            } finally {
                casting = false;
            }
        }
    }

    /** Returns how many boxes all raycasts have tested or filed. */
    long work() {
        return search == null ? 0 : search.tests + search.index.filed;
    }

    /** One panel mostly covers many points and many controls, so trying it first spares most searches. */
    private boolean isUnderLastCover(Node node) {
        Graphic cover = lastCover == Node.NONE ? null : ui.graphicRegistry.ofElement(lastCover);
        if (cover == null || !isDrawnOver(cover.node(), node) || cover.node().isChildOf(node)) {
            return false;
        }
        // A part of the node that is sorted on its own may lie over the cover.
        List<Canvas> layers = ui.canvases.layers();
        for (int i = layers.size() - 1; i >= 0 && layers.get(i) != layerOf(cover.node()); i--) {
            if (layers.get(i).node().isChildOf(node)) {
                return false;
            }
        }
        return rules.isHit(cover) && rules.paints(cover);
    }

    private void cast(float x, float y, boolean all, List<Graphic> dest) {
        if (!begin(x, y)) {
            return;
        }
        try {
            search(all, dest);
        } finally {
            casting = false;
        }
    }

    private void search(boolean all, List<Graphic> dest) {
        // In a callback, the tree may have changed in ways that the index has not heard of yet.
        HitSearch indexed = ui.events.isDelivering() ? null : updatedSearch();
        List<Canvas> layers = ui.canvases.layers();
        for (int i = layers.size() - 1; i >= 0 && (all || dest.isEmpty()); i--) {
            Node top = layers.get(i).node();
            if (!top.isShown() || !top.endsClips()) {
                continue;
            }
            if (indexed == null) {
                walkLayer(top, dest);
            } else {
                indexed.searchLayer(top, all, dest);
            }
        }
    }

    /** Returns the nearest canvas above a shown node that is sorted on its own. */
    private static @Nullable Canvas layerOf(Node node) {
        Node top = node;
        while (!top.endsClips()) {
            top = top.parent;
        }
        return top.canvas;
    }

    /** Returns false for a point off the screen, where nothing shows. */
    private boolean begin(float x, float y) {
        if (casting) {
            throw new IllegalStateException("A raycast cannot be made from within another, as by a filter");
        }
        points.aimAt(x, y);
        rules.walls.aimAt(x, y);
        casting = x >= 0 && y >= 0 && x < ui.screenWidth() && y < ui.screenHeight() && !ui.isClosed();
        return casting;
    }

    private HitSearch updatedSearch() {
        if (search == null) {
            search = new HitSearch(ui, points, rules);
        }
        search.index.raycasts++;
        search.index.update();
        return search;
    }

    private void walkLayer(Node top, List<Graphic> dest) {
        // Filters are user code, so none runs during the walk.
        for (Node node = top; node != null; node = node.nextWithin(top, node == top || !node.endsClips())) {
            if (node.graphic != null && (node == top || !node.endsClips())) {
                walked.add(node.graphic);
            }
        }
        while (!walked.isEmpty()) {
            Graphic graphic = walked.remove(walked.size() - 1);
            if (rules.isHit(graphic)) {
                dest.add(graphic);
            }
        }
    }
}
