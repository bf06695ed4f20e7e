package dev.gesso.scene;

/**
 * Takes part in every update, in the phase {@link UpdatePhase#OBSERVERS}; see {@link Ui#addObserver}. Unlike a {@link Ticker}, it is no reason for {@link Ui#needsFrame()}. An
 * exception is reported as a {@link Problem}. To hear of all that a frame does, which costs more, implement {@link FrameObserver}.
 */
@FunctionalInterface
public interface UpdateObserver {
    /** Layout and culling have settled. What this changes settles again before any graphic rebuilds. */
    void onLaidOut();
}
