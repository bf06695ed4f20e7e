package dev.gesso.scene;

/** The steps of an update that a {@link CanvasElement} gets, in order; {@link UpdatePhase} has the whole update. Each covers its whole queue before the next starts. */
public enum CanvasUpdate {
    /** Elements get ready for layout. */
    PRE_LAYOUT,
    /** Groups and fitters size and place nodes. */
    LAYOUT,
    /** Elements follow the new rects. */
    POST_LAYOUT,
    /** Graphics rebuild their meshes, and then their materials. */
    PRE_RENDER,
    /** Elements follow the new meshes. */
    LATE_PRE_RENDER
}
