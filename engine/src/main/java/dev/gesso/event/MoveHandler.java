package dev.gesso.event;

/** Hears of the arrow keys and the gamepad's directions while the node is selected. */
public interface MoveHandler {
    void onMove(MoveDirection direction);
}
