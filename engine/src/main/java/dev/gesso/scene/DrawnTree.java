package dev.gesso.scene;

import dev.gesso.internal.DrawData;
import dev.gesso.internal.order.Layer;
import dev.gesso.internal.order.Section;
import dev.gesso.scene.internal.placement.Placement;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The tree in the order that it is drawn. It tells {@link Placement} what comes, and answers its questions. */
final class DrawnTree implements Placement.Tree<Node> {
    private final DrawData drawData;
    private final GraphicRegistry graphics;
    private final Canvases canvases;
    private final Placement<Node> placement;

    DrawnTree(DrawData drawData, GraphicRegistry graphics, Canvases canvases) {
        this.drawData = drawData;
        this.graphics = graphics;
        this.canvases = canvases;
        placement = new Placement<>(drawData.order, this);
    }

    /** Follows a change in whether a graphic is drawn. */
    void sync(Graphic graphic) {
        Node node = graphic.node();
        boolean live = graphic.isActiveAndEnabled();
        if (node.graphic != graphic || !(live || node.hasLiveGraphic())) {
            return;
        }
        if (!node.hasLiveGraphic()) {
            node.writeClips();
        }
        node.setHasLiveGraphic(live);
        sync(node);
    }

    private void sync(Node node) {
        graphics.placeChanged(node.element);
        if (!node.draws()) {
            drawData.order.remove(node.element);
        } else if (placement.add(node.element) && node.isBlanked()) {
            drawData.order.setHidden(node.element, true);
        }
    }

    /** Follows a change in whether a node with a section is in the order. */
    void syncSection(Node node) {
        Section section = Objects.requireNonNull(node.section());
        if (!node.isInOrder()) {
            drawData.order.remove(section);
        } else if (!section.isPlaced()) {
            placement.addSection(node);
        }
    }

    /** Follows a subtree's move to another place in the order. */
    void moved(Node top) {
        for (Node node = top; node != null; node = node.nextWithin(top, true)) {
            if (node.graphic != null) {
                drawData.order.remove(node.element);
                sync(node);
            }
            Section section = node.section();
            if (section != null) {
                drawData.order.remove(section);
                syncSection(node);
            }
            Canvas canvas = node.ownCanvas();
            if (canvas != null) {
                canvases.order.displace(canvas.sorted);
            }
        }
    }

    boolean hasWork() {
        return placement.hasWork() || canvases.hasWork() || drawData.order.hasChanges();
    }

    void flush() {
        placement.flush();
        canvases.layers();
        drawData.batcher.flushOrder();
    }

    @Override
    public @Nullable Node nodeOf(int element) {
        Graphic graphic = graphics.ofElement(element);
        return graphic == null ? null : graphic.node();
    }

    @Override
    public int drawnElement(Node node) {
        return node.draws() ? node.element : Placement.NONE;
    }

    @Override
    public @Nullable Layer layerAt(Node node) {
        Canvas canvas = node.ownCanvas();
        return canvas == null ? null : canvas.sorted.layer();
    }

    @Override
    public @Nullable Section sectionAt(Node node) {
        return node.isInOrder() ? node.section() : null;
    }

    @Override
    public Node parent(Node node) {
        return node.parent;
    }

    @Override
    public @Nullable Node lastChild(Node node) {
        return node.children == null ? null : lastInLayer(node.children.last);
    }

    @Override
    public @Nullable Node previousSibling(Node node) {
        return lastInLayer(node.previousSibling);
    }

    /** Returns the last node, up to one among its siblings, that is in its parent's layer. */
    private @Nullable Node lastInLayer(@Nullable Node sibling) {
        Node node = sibling;
        while (node != null && (!node.isInOrder() || layerAt(node) != null)) {
            node = node.siblings().activeBefore(node);
        }
        return node;
    }

    /** Returns a negative number if the first node comes before the second in the tree. */
    static int compare(Node first, Node second) {
        Node a = first;
        Node b = second;
        while (a.depth > b.depth) {
            a = a.parent;
        }
        while (b.depth > a.depth) {
            b = b.parent;
        }
        if (a == b) {
            return Integer.compare(first.depth, second.depth);
        }
        while (a.parent != b.parent) {
            a = a.parent;
            b = b.parent;
        }
        if (a.isDying() || b.isDying()) {
            return Boolean.compare(b.isDying(), a.isDying());
        }
        return a.siblings().precedes(a, b) ? -1 : 1;
    }
}
