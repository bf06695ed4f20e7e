package dev.gesso.scene.internal.placement;

import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.order.Layer;
import dev.gesso.internal.util.IntList;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the draw order equal to the tree's.
 *
 * <p>A graphic leaves the order at once, by {@link DrawOrder#remove}, but joins it in {@link #flush}: that walks back through the tree to the nearest graphic that
 * is there already. All that wait between the two join in the same walk, so filling a list in any order takes linear time.
 *
 * @param <N> the type of the tree's nodes
 */
public final class Placement<N> {
    /** Stands for no element. */
    public static final int NONE = -1;

    /** What placement needs of the scene. */
    public interface Tree<N> {
        /** Returns the node of an element's graphic, or null if that has been destroyed. */
        @Nullable N nodeOf(int element);

        /** Returns the element of a node's graphic if that is to be drawn, and otherwise {@link #NONE}. */
        int drawnElement(N node);

        /** Returns the layer that starts at a node, if it has a canvas that is sorted on its own. */
        @Nullable Layer layerAt(N node);

        /** Returns the node that is drawn just before one that starts no layer. It skips other layers, and may skip what is hidden. */
        N before(N node);
    }

    private final DrawOrder order;
    private final Tree<N> tree;
    private final IntList waiting = new IntList();
    private final IntList joining = new IntList();
    private boolean[] isWaiting = new boolean[0];

    public Placement(DrawOrder order, Tree<N> tree) {
        this.order = order;
        this.tree = tree;
    }

    /** Has an element join the order in the next flush, unless it is there already. Returns whether it was missing. */
    public boolean add(int element) {
        if (element >= isWaiting.length) {
            isWaiting = Arrays.copyOf(isWaiting, 2 * element + 64);
        }
        if (order.contains(element)) {
            return false;
        }
        if (!isWaiting[element]) {
            isWaiting[element] = true;
            waiting.add(element);
        }
        return true;
    }

    public boolean hasWork() {
        return !waiting.isEmpty();
    }

    /** Puts the elements that were added, and are still to be drawn, into the order. */
    public void flush() {
        for (int i = 0; i < waiting.size(); i++) {
            int element = waiting.get(i);
            isWaiting[element] = false;
            N node = order.contains(element) ? null : tree.nodeOf(element);
            if (node != null && tree.drawnElement(node) != NONE) {
                place(node);
            }
        }
        waiting.clear();
    }

    private void place(N from) {
        Layer layer = null;
        int previous = NONE;
        for (N node = from; ; node = tree.before(node)) {
            int element = tree.drawnElement(node);
            if (element != NONE && order.contains(element)) {
                previous = element;
                break;
            }
            if (element != NONE) {
                joining.add(element);
            }
            layer = tree.layerAt(node);
            if (layer != null) {
                break;
            }
        }
        while (!joining.isEmpty()) {
            int element = joining.removeLast();
            if (previous == NONE) {
                order.insertFirst(Objects.requireNonNull(layer), element);
            } else {
                order.insertAfter(previous, element);
            }
            previous = element;
        }
    }
}
