package dev.gesso.internal.order;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a layer's chunks, for the tests of other packages. */
public final class Layers {
    private Layers() {}

    /** Returns the layers that are drawn, back to front. */
    public static List<Layer> listedIn(Segments segments) {
        return segments.list().stream()
                .flatMap(segment -> IntStream.range(0, segment.size()).mapToObj(segment::layer))
                .distinct()
                .toList();
    }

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
