package dev.gesso.scene;

import dev.gesso.internal.table.DirtyBits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What has changed since the last raycast. It only sets bits, so it stays small however long that is ago. */
final class HitChanges {
    /** Elements that have come, gone, or changed their place in the tree. */
    final DirtyBits replaced = new DirtyBits();

    /** Elements with another size, padding, rotation, scale or space. It has room for all that have been filed. */
    final DirtyBits reshaped = new DirtyBits();

    /** Elements with another position in their space. */
    final DirtyBits moved = new DirtyBits();

    /** Spaces with another transform or clip, and destroyed ones. */
    final DirtyBits movedSpaces = new DirtyBits();

    private @Nullable Node[] owners = new Node[16];

    void replace(int element) {
        mark(replaced, element);
    }

    void moveSpace(Node owner) {
        setOwner(owner);
        mark(movedSpaces, owner.space);
    }

    void setOwner(Node owner) {
        if (owner.space >= owners.length) {
            owners = Arrays.copyOf(owners, 2 * owner.space);
        }
        owners[owner.space] = owner;
    }

    void clearOwner(int space) {
        owners[space] = null;
    }

    /** Returns the node of a space that has moved or been listed. */
    @Nullable
    Node ownerOf(int space) {
        return space < owners.length ? owners[space] : null;
    }

    private static void mark(DirtyBits bits, int bit) {
        // Rounding up to a power of two keeps growth rare.
        bits.ensureCapacity(2 * Integer.highestOneBit(bit | 1));
        bits.mark(bit);
    }
}
