package dev.gesso.scene.internal.raycast;

import dev.gesso.internal.util.Bounds;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link HitIndex} needs of the scene, beyond the transforms in the tables. Since {@link #isHit} runs a program's filters,
 * which may edit the tree, a search can ask about an element or a space that has just been destroyed.
 */
public interface HitTree {
    /** Hears of what lies in a subtree, in draw order. */
    interface Visitor {
        void visitTarget(int element);

        /**
         * Hears of a node that has a space and children, after its own graphic, and returns whether to visit those children.
         *
         * @param changesAsOne the children are likely to scroll, or to be hidden, together
         */
        boolean visitSpace(int space, boolean changesAsOne);
    }

    /** Visits what is shown below a space's node, leaving out other layers. If the node starts a layer, its own graphic comes first. */
    void walk(int space, Visitor visitor);

    /** Returns whether an element is a raycast target that is shown, or is hidden only along with a whole space. */
    boolean isTarget(int element);

    /** Returns true only if nothing below a space's node is shown. */
    boolean isHidden(int space);

    /** Returns the box in which an element takes hits, in its own coordinates, and reports each later change to {@link HitIndex#areaChanged}. */
    Bounds watchArea(int element, Bounds dest);

    /** Returns the rectangle that a space's node clips its descendants to, in its coordinates, or null if it has none. */
    @Nullable Bounds clipOf(int space);

    /** Returns a positive number if one element of a layer is drawn after another. */
    int compareOrder(int element, int other);

    /** Returns the point that is being searched, in a space's coordinates, or NaN if it misses that plane. The next call overwrites it. */
    Vector2fc pointIn(int space);

    /** Returns whether an element takes a hit at the point that is being searched. */
    boolean isHit(int element);
}
