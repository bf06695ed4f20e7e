package dev.gesso.event;

/** Hears of Escape and the gamepad's back button while the node is selected. */
public interface CancelHandler {
    /** Runs on a cancel, which is then consumed. */
    void onCancel();
}
