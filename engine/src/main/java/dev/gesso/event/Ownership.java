package dev.gesso.event;

import dev.gesso.scene.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Settles which of several pointers works a control, and which presses a pinch has spoiled as clicks. */
final class Ownership {
    private final List<Pointer> pointers;

    Ownership(List<Pointer> pointers) {
        this.pointers = pointers;
    }

    /** A new press is an owner unless another holds its node already, or drags something that it is in. */
    void begin(PointerEvent press, @Nullable Node target) {
        press.owner = press.isPrimary();
        for (int i = 0; press.isPrimary() && i < pointers.size(); i++) {
            PointerEvent other = pointers.get(i).primary();
            if (other == press) {
                continue;
            }
            if (other.dragging && Pointer.isWithin(target, other.dragged)) {
                press.owner = false;
                press.clicked = null;
            } else if (other.owner && other.pressed != null && other.pressed == press.pressed) {
                press.owner = false;
            }
        }
        press.holding = press.owner;
    }

    /** Returns whether an owner other than one press holds or drags a node, or anything below it. */
    boolean isOwnedByAnother(@Nullable Node node, PointerEvent press) {
        for (int i = 0; i < pointers.size(); i++) {
            PointerEvent other = pointers.get(i).primary();
            if (other != press
                    && other.owner
                    && Pointer.isWithin(other.dragging ? other.dragged : other.pressed, node)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Makes a pinch of a press that has begun to move and the fingers that rest on what it works. One that lands later is left
     * alone, so a thumb can tap while the other steers the game.
     *
     * @param worked the node that it drags or is still pressing on, or null if it moves over the game or a plain panel
     */
    void pinch(PointerEvent moving, @Nullable Node worked) {
        for (int i = 0; moving.isPrimary() && i < pointers.size(); i++) {
            PointerEvent other = pointers.get(i).primary();
            if (other == moving || !other.down || other.dragging) {
                continue;
            }
            if (moving.dragging
                    ? restsOn(other, worked)
                    : !isOnSlider(other) && (worked == null || restsOn(other, worked))) {
                // The first of two fingers on one control keeps it, though neither clicks.
                other.owner &= !(moving.dragging && moving.owner);
                other.cancelClick();
                moving.clicked = null;
            }
        }
    }

    private static boolean restsOn(PointerEvent press, @Nullable Node node) {
        return node != null
                && !node.isDestroyed()
                && (Pointer.isWithin(press.dragged, node) || press.pointer.isOver(node) || press.isInside(node));
    }

    /** Returns whether a press works its node from the first, as on a slider, and so waits for no click. */
    private static boolean isOnSlider(PointerEvent press) {
        return press.owner && !press.useDragThreshold;
    }
}
