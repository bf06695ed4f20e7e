package dev.gesso.internal.order;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads a layer's chunks, for the tests of other packages. */
public final class Layers {
    private Layers() {}

    public static List<Integer> elementsOf(Layer layer) {
        List<Integer> found = new ArrayList<>();
        for (Chunk chunk = layer.head.next; chunk != null; chunk = chunk.next) {
            Arrays.stream(chunk.elements, 0, chunk.size)
                    .filter(element -> element != Chunk.HOLE)
                    .forEach(found::add);
        }
        return found;
    }
}
