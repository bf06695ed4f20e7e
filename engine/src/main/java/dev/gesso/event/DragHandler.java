package dev.gesso.event;

/** Takes the drags that start on the node, and those below it that no nearer node takes. */
public interface DragHandler {
    /** The pointer went down. This is the time for {@link PointerEvent#setUseDragThreshold}. */
    default void onInitializePotentialDrag(PointerEvent event) {}

    /**
     * Returns false to hear no more of a drag that is about to begin. If all the node's handlers do, it goes to the next node above,
     * as it does when it runs across a list's axis.
     */
    default boolean acceptsDrag(PointerEvent event) {
        return true;
    }

    /** Runs once, when the press has travelled far enough to be a drag. */
    default void onBeginDrag(PointerEvent event) {}

    /** Runs straight after {@link #onBeginDrag}, and then whenever the pointer moves. */
    void onDrag(PointerEvent event);

    /** Runs after any drop, and also when the drag is cancelled. */
    default void onEndDrag(PointerEvent event) {}
}
