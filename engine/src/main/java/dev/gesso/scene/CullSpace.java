package dev.gesso.scene;

import dev.gesso.internal.spatial.BoundsTree;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Culling} knows of one space: the boxes of the clipped graphics in it, and of the spaces below it that hold
 * more. An item of the tree is an element, or the complement of a space's number.
 */
final class CullSpace {
    final Node node;
    final BoundsTree tree = new BoundsTree();

    /** The part of the space that can be seen, for which its graphics' cull flags are right. */
    final Bounds window = new Bounds();

    final Bounds previousWindow = new Bounds();

    /** Items that have changed, or have changes below them. */
    final IntList changedItems = new IntList();

    /** Elements that have changed but stayed in view, and whose boxes in the tree are old. */
    final IntList unfiled = new IntList();

    /** Null where clips from above do not reach. */
    @Nullable
    CullSpace parent;

    int slotInParent;

    @Nullable
    RectMask2D mask;

    boolean awaitsRelink;
    boolean touched;

    CullSpace(Node node) {
        this.node = node;
    }

    int asItem() {
        return ~node.space;
    }
}
