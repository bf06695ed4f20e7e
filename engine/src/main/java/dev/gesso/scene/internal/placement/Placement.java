package dev.gesso.scene.internal.placement;

import dev.gesso.internal.order.Chunk;
import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.order.Layer;
import dev.gesso.internal.order.Section;
import dev.gesso.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the draw order equal to the tree's.
 *
 * <p>A graphic leaves the order at once, by {@link DrawOrder#remove}, but joins it in {@link #flush}: that walks back through the
 * tree to the nearest graphic that is there already, or to an end of a {@link Section}. All that wait between the two join in the
 * same walk, so filling a list in any order takes linear time.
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

        /** Returns the section that holds a node's subtree, if it has one and is to be in the order. */
        @Nullable Section sectionAt(N node);

        N parent(N node);

        /** Returns a node's last child that is in the order, and in the node's layer. */
        @Nullable N lastChild(N node);

        /** Returns the nearest such sibling before a node. */
        @Nullable N previousSibling(N node);
    }

    /** What a node has in the order, from last to first. */
    private enum Step {
        CHILDREN,
        ELEMENT,
        START
    }

    private final DrawOrder order;
    private final Tree<N> tree;
    private final IntList waiting = new IntList();
    private final IntList joining = new IntList();
    private final List<N> waitingSections = new ArrayList<>();
    private boolean[] isWaiting = new boolean[0];

    // What the last search found: an element, or else a marker.
    private int foundElement;
    private @Nullable Chunk foundMarker;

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

    /** Has a node's section join the order in the next flush, unless it is there by then. */
    public void addSection(N node) {
        waitingSections.add(node);
    }

    public boolean hasWork() {
        return !waiting.isEmpty() || !waitingSections.isEmpty();
    }

    /** Puts the elements that were added, and are still to be drawn, into the order. */
    public void flush() {
        // Those that came last mostly lie last, so that one walk from there places many.
        while (!waiting.isEmpty()) {
            int element = waiting.removeLast();
            isWaiting[element] = false;
            N node = order.contains(element) ? null : tree.nodeOf(element);
            if (node != null && tree.drawnElement(node) != NONE) {
                place(node);
            }
        }
        for (int i = 0; i < waitingSections.size(); i++) {
            N node = waitingSections.get(i);
            Section section = tree.sectionAt(node);
            if (section != null && !section.isPlaced()) {
                place(node, section);
            }
        }
        waitingSections.clear();
    }

    private void place(N from) {
        search(from, Step.ELEMENT);
        for (int previous = foundElement; !joining.isEmpty(); ) {
            int element = joining.removeLast();
            if (previous == NONE) {
                order.insertAfter(Objects.requireNonNull(foundMarker), element);
            } else {
                order.insertAfter(previous, element);
            }
            previous = element;
        }
    }

    /** All elements are in the order by now. */
    private void place(N node, Section section) {
        search(node, Step.START);
        insertMarker(section.start);
        search(node, Step.CHILDREN);
        insertMarker(section.end);
    }

    private void insertMarker(Chunk marker) {
        if (foundElement == NONE) {
            order.insertMarkerAfter(Objects.requireNonNull(foundMarker), marker);
        } else {
            order.insertMarkerAfter(foundElement, marker);
        }
    }

    /** Walks back to the nearest thing that is in the order, and lists the elements on the way in {@link #joining}. */
    private void search(N from, Step first) {
        foundElement = NONE;
        N node = from;
        for (Step step = first; ; ) {
            N last = step == Step.CHILDREN ? tree.lastChild(node) : null;
            if (last == null) {
                if ((step != Step.START && findElement(node)) || findStart(node)) {
                    return;
                }
                last = tree.previousSibling(node);
            }
            if (last != null && findEnd(last)) {
                return;
            }
            step = last == null ? Step.ELEMENT : Step.CHILDREN;
            node = last == null ? tree.parent(node) : last;
        }
    }

    private boolean findElement(N node) {
        int element = tree.drawnElement(node);
        if (element != NONE && order.contains(element)) {
            foundElement = element;
        } else if (element != NONE) {
            joining.add(element);
        }
        return foundElement != NONE;
    }

    private boolean findStart(N node) {
        Section section = tree.sectionAt(node);
        if (section != null && section.isPlaced()) {
            foundMarker = section.start;
            return true;
        }
        Layer layer = tree.layerAt(node);
        if (layer != null) {
            foundMarker = layer.head;
        }
        return layer != null;
    }

    private boolean findEnd(N node) {
        Section section = tree.sectionAt(node);
        if (section == null || !section.isPlaced()) {
            return false;
        }
        foundMarker = section.end;
        return true;
    }
}
