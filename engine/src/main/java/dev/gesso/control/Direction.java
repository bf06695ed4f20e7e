package dev.gesso.control;

import dev.gesso.event.MoveDirection;
import dev.gesso.layout.Axis;

/** The way in which the value of a {@link Slider} or a {@link Scrollbar} rises. */
public enum Direction {
    LEFT_TO_RIGHT(MoveDirection.RIGHT),
    RIGHT_TO_LEFT(MoveDirection.LEFT),
    BOTTOM_TO_TOP(MoveDirection.UP),
    TOP_TO_BOTTOM(MoveDirection.DOWN);

    private final MoveDirection rising;

    Direction(MoveDirection rising) {
        this.rising = rising;
    }

    /** Returns the axis along which the handle moves. */
    public Axis axis() {
        return rising.isHorizontal() ? Axis.HORIZONTAL : Axis.VERTICAL;
    }

    /** Converts between a share of the range and a share of the way from the left or the bottom. */
    float orient(float share) {
        return rising.x() + rising.y() > 0 ? share : 1 - share;
    }

    /** Returns 1 for a move that raises the value, -1 for one that lowers it, and 0 for one across. */
    int signOf(MoveDirection move) {
        return move.x() * rising.x() + move.y() * rising.y();
    }
}
