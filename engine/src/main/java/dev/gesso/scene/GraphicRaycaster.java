package dev.gesso.scene;

import dev.gesso.internal.util.IntList;
import dev.gesso.scene.internal.raycast.HitIndex;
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
    private final HitRules rules = new HitRules();
    private final List<Graphic> found = new ArrayList<>();
    private final List<Graphic> walked = new ArrayList<>();

    /** The graphic that was last found to cover something, as an element, so that a destroyed one is not kept alive. */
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
            return cast(x, y, false, found).isEmpty() ? null : found.remove(0);
        }
    }

    /** Replaces a list's contents by all the graphics that take a hit at a point, front to back, and returns it. */
    public List<Graphic> raycastAll(float x, float y, List<Graphic> dest) {
        try (var held = ui.threads.hold()) {
            dest.clear();
            return cast(x, y, true, dest);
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
                search(false, found);
                if (!found.isEmpty() && found.get(0).node().isChildOf(node)) {
                    return false;
                }
                if (rules.isShutOff(node)) {
                    return true;
                }
                if (found.isEmpty() || !isDrawnOver(found.get(0).node(), node)) {
                    return false;
                }
                // Only if the graphic in front draws nothing here are those behind it searched, and their filters run.
                if (!paintsOver(node)) {
                    found.clear();
                    search(true, found);
                    return paintsOver(node);
                }
                return true;
            } finally {
                found.clear();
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

    /** One panel usually covers many controls, so trying the last cover first spares most searches. */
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

    /** Returns whether one of the graphics that were found in front of a node draws at the point, and notes which. */
    private boolean paintsOver(Node node) {
        for (int i = 0; i < found.size() && !found.get(i).node().isChildOf(node); i++) {
            if (isDrawnOver(found.get(i).node(), node) && rules.paints(found.get(i))) {
                lastCover = found.get(i).element;
                return true;
            }
        }
        return false;
    }

    private List<Graphic> cast(float x, float y, boolean all, List<Graphic> dest) {
        if (begin(x, y)) {
            try {
                search(all, dest);
            } finally {
                casting = false;
            }
        }
        return dest;
    }

    private void search(boolean all, List<Graphic> dest) {
        // In a callback, the tree may have changed in ways that the index has not heard of yet.
        HitIndex index = ui.events.isDelivering() ? null : index();
        if (index != null) {
            ui.transforms.writePostponedMoves();
            index.update();
        }
        List<Canvas> layers = ui.canvases.layers();
        for (int i = layers.size() - 1; i >= 0 && (all || dest.isEmpty()); i--) {
            Node top = layers.get(i).node();
            if (!top.isShown() || !top.endsClips()) {
                continue;
            }
            if (index == null) {
                testEveryGraphic(top, all, dest);
            } else {
                addGraphics(index.search(top.space, all), dest);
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

    /** Starts a raycast, unless the point is off the screen. The caller must then clear {@link #casting}. */
    private boolean begin(float x, float y) {
        if (casting) {
            throw new IllegalStateException("A raycast cannot be made from within another, as by a filter");
        }
        rules.points.aimAt(x, y);
        rules.walls.aimAt(x, y);
        casting = x >= 0 && y >= 0 && x < ui.screenWidth() && y < ui.screenHeight() && !ui.isClosed();
        return casting;
    }

    private HitIndex index() {
        GraphicRegistry graphics = ui.graphicRegistry;
        if (graphics.hitIndex == null) {
            var tree = new SceneHitTree(graphics, ui.transforms, rules);
            graphics.hitIndex = new HitIndex(tree, ui.drawData.elements, ui.drawData.spaces);
        }
        return graphics.hitIndex;
    }

    private void addGraphics(IntList elements, List<Graphic> dest) {
        for (int i = 0; i < elements.size(); i++) {
            Graphic graphic = ui.graphicRegistry.ofElement(elements.get(i));
            if (graphic != null) {
                dest.add(graphic);
            }
        }
    }

    private void testEveryGraphic(Node top, boolean all, List<Graphic> dest) {
        // Filters may edit the tree, so none runs until the walk is over.
        for (Node node = top; node != null; node = node.nextInLayer(top, true)) {
            if (node.graphic != null) {
                walked.add(node.graphic);
            }
        }
        while (!walked.isEmpty()) {
            Graphic graphic = walked.remove(walked.size() - 1);
            if ((all || dest.isEmpty()) && rules.isHit(graphic)) {
                dest.add(graphic);
            }
        }
    }
}
