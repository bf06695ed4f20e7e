package dev.gesso.scene;

/** Whether a canvas in the world turns to the camera. If it does, its node's rotation is relative to the screen. */
public enum Billboard {
    /** It lies where its node puts it, like a sign. */
    OFF,
    /** It stays parallel to the screen, and shrinks with distance. */
    WORLD_SIZED,
    /**
     * Its pivot follows a point of the world, and it is drawn round that as an overlay is: flat, with {@link Canvas#scaleFactor()}
     * pixels to a unit.
     */
    SCREEN_SIZED
}
