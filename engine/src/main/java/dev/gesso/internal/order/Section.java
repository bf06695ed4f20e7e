package dev.gesso.internal.order;

/**
 * A part of a layer that can be hidden at once, however long it is. It lies between two chunks that hold no elements, and while it is
 * hidden a walk of the layer jumps from the first to the second. Sections may nest.
 */
public final class Section {
    public final Chunk start = new Chunk();
    public final Chunk end = new Chunk();

    public Section() {
        start.skipTo = end;
    }

    /** Returns whether it is in a layer. */
    public boolean isPlaced() {
        return start.isInLayer();
    }
}
