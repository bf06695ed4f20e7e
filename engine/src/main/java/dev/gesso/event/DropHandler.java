package dev.gesso.event;

/** Hears when a drag is released over the node. {@link PointerEvent#dragged()} says what was dragged. */
public interface DropHandler {
    void onDrop(PointerEvent event);
}
