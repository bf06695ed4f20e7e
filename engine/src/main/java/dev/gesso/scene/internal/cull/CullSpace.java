package dev.gesso.scene.internal.cull;

import dev.gesso.internal.spatial.BoundsTree;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Culling} knows of one space. Its <em>items</em> are the clipped graphics in it, and the spaces right below it that
 * hold more of them.
 */
final class CullSpace {
    final int id;

    /** Each item's box, in this space's coordinates. */
    final BoundsTree boxes = new BoundsTree();

    /** The part of the space that could be seen when its graphics were last culled. */
    final Bounds window = new Bounds();

    /** The number of the update in which the window last changed. */
    long windowChangedIn;

    /** The items of the spaces in it that have changed, or have changes below them. */
    final IntList changedChildren = new IntList();

    /** The elements whose boxes in the tree are out of date. */
    final IntList loose = new IntList();

    /** Null where clips from above do not reach. */
    @Nullable CullSpace parent;

    /** Where the parent's {@link #boxes} keep this space's. */
    int slotInParent;

    /** The rect of this space's own clip, if it {@link #hasClip}. */
    final Bounds clip = new Bounds();

    boolean hasClip;

    /** Whether its transform, parent, clip or items have changed since it was last culled. */
    boolean changed;

    /** Whether it lies on the way from a top space down to one that has changed. */
    boolean onChangedPath;

    boolean destroyed;

    CullSpace(int id) {
        this.id = id;
    }

    /** Returns the item that stands for this space in its parent. An element's item is its own number, so these are negative. */
    int asItem() {
        return ~id;
    }

    static boolean isSpace(int item) {
        return item < 0;
    }

    static int idOf(int spaceItem) {
        return ~spaceItem;
    }
}
