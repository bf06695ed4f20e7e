package dev.gesso.event;

/** Hears when a drag is released over the node. {@link PointerEvent#dragged()} says what was dragged. */
public interface DropHandler {
    /** Runs before the dragged node's {@link DragHandler#onEndDrag}. */
    void onDrop(PointerEvent event);
}
