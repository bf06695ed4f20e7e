package dev.gesso.event;

/** Hears of the arrow keys and the gamepad's directions while the node is selected. */
public interface MoveHandler {
    /** Runs for a step, and again for each repeat while it is held. */
    void onMove(MoveDirection direction);
}
