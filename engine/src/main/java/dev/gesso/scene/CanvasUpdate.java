package dev.gesso.scene;

/** The phases of {@link Ui#update}, in order. Each covers its whole queue before the next starts. */
public enum CanvasUpdate {
    PRE_LAYOUT,
    LAYOUT,
    POST_LAYOUT,
    /** Graphics rebuild their meshes, and then their materials. */
    PRE_RENDER,
    LATE_PRE_RENDER
}
