package dev.gesso.scene;

import dev.gesso.frame.DrawFormat;
import dev.gesso.internal.DrawData;
import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.order.Layer;
import dev.gesso.internal.util.IntList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the draw order equal to the tree's.
 *
 * <p>A graphic leaves the order at once, but joins it in {@link #flush}, after the nearest graphic before it that is
 * there already. All that wait between the two join with it, so filling a list in any order takes linear time.
 */
final class Placement {
    final CanvasOrder canvases;

    private final DrawData drawData;
    private final DrawOrder order;
    private final GraphicRegistry graphics;
    private final IntList waiting = new IntList();
    private final IntList joining = new IntList();

    Placement(DrawData drawData, GraphicRegistry graphics) {
        this.drawData = drawData;
        this.order = drawData.order;
        this.graphics = graphics;
        canvases = new CanvasOrder(drawData);
    }

    /** Follows a change in whether a graphic is drawn. */
    void sync(Graphic graphic) {
        graphics.placeChanged(graphic);
        if (!isDrawn(graphic)) {
            order.remove(graphic.element);
        } else if ((graphic.flags & Graphic.AWAITS_PLACE) == 0 && !order.contains(graphic.element)) {
            graphic.flags |= Graphic.AWAITS_PLACE;
            waiting.add(graphic.element);
            followClips(graphic);
        }
    }

    /** Asks of a graphic's batch only the code for the clips that are above it. */
    void followClips(Graphic graphic) {
        int flags = graphic.node().flags;
        order.setClipFeatures(
                graphic.element,
                ((flags & Node.UNDER_CLIP) != 0 ? DrawFormat.FEATURE_CLIPS : 0)
                        | ((flags & Node.UNDER_MASK) != 0 ? DrawFormat.FEATURE_MASKS : 0)
                        | ((flags & Node.UNDER_NESTED_CLIPS) != 0 ? DrawFormat.FEATURE_NESTED_CLIPS : 0));
    }

    /** Follows a subtree's move to another place in the order. */
    void replace(Node top) {
        for (Node node = top; node != null; node = node.nextWithin(top, true)) {
            if (node.graphic != null) {
                order.remove(node.element);
                sync(node.graphic);
            }
            if (startsLayer(node)) {
                canvases.displace(Objects.requireNonNull(node.ownCanvas()));
            }
        }
    }

    /** Returns the canvases that are sorted on their own, back to front, as the next frame would draw them. */
    List<Canvas> layers() {
        return canvases.flush();
    }

    boolean hasWork() {
        return !waiting.isEmpty() || canvases.hasWork() || order.hasChanges();
    }

    void flush() {
        for (int i = 0; i < waiting.size(); i++) {
            Graphic graphic = graphics.ofElement(waiting.get(i));
            if (graphic != null) {
                graphic.flags &= ~Graphic.AWAITS_PLACE;
                if (isDrawn(graphic) && !order.contains(graphic.element)) {
                    place(graphic.node());
                }
            }
        }
        waiting.clear();
        canvases.flush();
        drawData.flushOrder();
    }

    private void place(Node from) {
        Node node = from;
        int previous = Node.NONE;
        while (true) {
            if (node.graphic != null && isDrawn(node.graphic)) {
                if (order.contains(node.element)) {
                    previous = node.element;
                    break;
                }
                joining.add(node.element);
            }
            if (startsLayer(node)) {
                break;
            }
            node = before(node);
        }
        while (!joining.isEmpty()) {
            int element = joining.removeLast();
            if (previous == Node.NONE) {
                order.insertFirst(Objects.requireNonNull(layerOf(node)), element);
            } else {
                order.insertAfter(previous, element);
            }
            previous = element;
        }
    }

    /** Returns the node that is drawn just before one, in the same layer. */
    private static Node before(Node node) {
        Node found = lastInLayer(node.previousSibling);
        if (found == null) {
            return node.parent;
        }
        while (found.children != null) {
            Node child = lastInLayer(found.children.last);
            if (child == null) {
                break;
            }
            found = child;
        }
        return found;
    }

    private static @Nullable Node lastInLayer(@Nullable Node sibling) {
        Node node = sibling;
        while (node != null && (!node.isShown() || startsLayer(node))) {
            node = node.siblings().activeBefore(node);
        }
        return node;
    }

    private static boolean isDrawn(Graphic graphic) {
        return graphic.isActiveAndEnabled() && graphic.node().isShown();
    }

    private static boolean startsLayer(Node node) {
        return layerOf(node) != null;
    }

    private static @Nullable Layer layerOf(Node node) {
        Canvas canvas = node.ownCanvas();
        return canvas == null ? null : canvas.layer;
    }

    static int compareTreeOrder(Node first, Node second) {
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
        return Integer.compare(a.siblingIndex(), b.siblingIndex());
    }
}
