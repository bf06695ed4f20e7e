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

    /** Decides whether a new press is an owner. It is, unless another pointer holds its node or drags something that contains it. */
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
     * Cancels the clicks of a press that has just begun to move, and of the other fingers that rest on the same thing, since together
     * they are a pinch. A finger that lands later is left alone, so one thumb can tap while the other steers the game.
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

    /** Returns whether a press drags with no threshold, as on a slider, and so has no click to lose. */
    private static boolean isOnSlider(PointerEvent press) {
        return press.owner && !press.useDragThreshold;
    }
}
