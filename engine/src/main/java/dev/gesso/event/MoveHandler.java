package dev.gesso.event;

/** Hears of the arrow keys and the gamepad's directions while the node is selected. */
public interface MoveHandler {
    /** Runs for a step, and again for each repeat while it is held. */
    void onMove(MoveDirection direction);

    /** Runs instead of {@link #onMove} while the node is out of the player's reach. It may only pass the selection on. */
    default void onMoveAway(MoveDirection direction) {}
}
