package dev.gesso.scene;

/** A component that does work during {@link Ui#update}, after asking the {@link CanvasUpdateRegistry} for it. */
public interface CanvasElement {
    /** Runs once for each phase of the queue that the element is in. */
    void rebuild(CanvasUpdate phase);

    /** Runs after the last layout phase, for an element in the layout queue. */
    default void layoutComplete() {}

    /** Runs after the last graphic phase, for an element in the graphic queue. */
    default void graphicUpdateComplete() {}
}
