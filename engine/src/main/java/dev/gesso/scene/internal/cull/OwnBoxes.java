package dev.gesso.scene.internal.cull;

import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;
import java.util.Arrays;

/** Each clipped graphic's box in its own coordinates, so that after a move the tables say where it lies. */
final class OwnBoxes {
    private final Elements elements;
    private final Spaces spaces;
    private float[] edges = new float[0];

    OwnBoxes(Elements elements, Spaces spaces) {
        this.elements = elements;
        this.spaces = spaces;
    }

    void resize(int count) {
        edges = Arrays.copyOf(edges, 4 * count);
    }

    void set(int element, Bounds box) {
        int at = 4 * element;
        edges[at] = box.xMin;
        edges[at + 1] = box.yMin;
        edges[at + 2] = box.xMax;
        edges[at + 3] = box.yMax;
    }

    /** Returns whether only its position lies between an element and a space above its node. */
    boolean isPlainIn(int element, int space) {
        return elements.space(element) == space && !elements.ownsSpace(element) && elements.bases.isUnit(element);
    }

    /** Tests such an element's box against a window of that space. */
    boolean overlapsPlainly(int element, Bounds window) {
        int at = 4 * element;
        float x = elements.positions.x(element);
        float y = elements.positions.y(element);
        return window.overlaps(edges[at] + x, edges[at + 1] + y, edges[at + 2] + x, edges[at + 3] + y);
    }

    /** Returns whether such an element's pivot lies strictly inside a window of that space. */
    boolean hasPivotIn(int element, Bounds window) {
        float x = elements.positions.x(element);
        float y = elements.positions.y(element);
        return window.overlaps(x, y, x, y);
    }

    /** Finds an element's box in the nearest space above its node, and returns that space. */
    int place(int element, Bounds dest) {
        int at = 4 * element;
        dest.set(edges[at], edges[at + 1], edges[at + 2], edges[at + 3]);
        int space = elements.space(element);
        if (!elements.ownsSpace(element)) {
            elements.toSpace(element, dest);
            return space;
        }
        // The node's own clip does not apply to its graphic, so neither does its own space.
        spaces.toParent(space, dest);
        return spaces.parent(space);
    }
}
