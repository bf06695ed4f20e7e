package dev.gesso.internal;

/** The draw order of one canvas that is sorted on its own: a list of chunks. */
public final class Layer {
    final Chunk head = new Chunk(0);

    public Layer() {}
}
