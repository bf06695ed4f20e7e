package dev.gesso.event;

/** Hears of Enter, Space and the gamepad's confirm button while the node is selected. */
public interface SubmitHandler {
    /** Runs on a submit, which is then consumed. */
    void onSubmit();
}
