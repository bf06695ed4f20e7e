package dev.gesso.scene;

/** The phases of {@link Ui#update}, in order. Each covers its whole queue before the next starts. */
public enum CanvasUpdate {
    /** Elements get ready for layout. */
    PRE_LAYOUT,
    /** Groups and fitters size and place nodes. */
    LAYOUT,
    /** Elements follow the new rects, as scroll views do. */
    POST_LAYOUT,
    /** Graphics rebuild their meshes, and then their materials. */
    PRE_RENDER,
    /** Elements follow the new meshes. */
    LATE_PRE_RENDER
}
