package dev.gesso.internal.order;

import dev.gesso.internal.util.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lists all that is drawn, back to front, as {@link Segment}s. It steps over each segment that is still good, so after an edit it
 * visits only the chunks near that.
 */
public final class Segments {
    /** An empty layer that comes before the first. */
    private final Layer start = new Layer();

    private final List<Segment> listed = new ArrayList<>();
    private final List<Segment> pool = new ArrayList<>();
    private long visitedChunks;

    /** Stops drawing a layer, if it is drawn. */
    public void remove(Layer layer) {
        if (layer.previous != null) {
            link(layer.previous, layer.next);
            layer.previous = null;
            layer.next = null;
            layer.head.changed();
        }
    }

    /** Has a layer drawn right after another, or with null first, wherever it was. */
    public void move(@Nullable Layer previous, Layer layer) {
        Layer before = previous == null ? start : previous;
        if (layer.previous != before) {
            remove(layer);
            link(layer, before.next);
            link(before, layer);
        }
    }

    /** Returns how many chunks have been summarised so far, by which tests judge an edit's cost. */
    public long visitedChunks() {
        return visitedChunks;
    }

    /** Returns the segments in the order that they are drawn. The list is reused. */
    public List<Segment> list() {
        int count = 0;
        Segment open = null;
        Layer layer = start.next;
        Chunk chunk = layer == null ? null : layer.head;
        while (layer != null && chunk != null) {
            Segment segment = chunk.segment;
            // A small one joins the segment that is being filled, so that edits do not leave ever smaller ones.
            if (segment != null
                    && segment.chunk(0) == chunk
                    && (open == null || open.size() + segment.size() > Segment.CAPACITY)) {
                open = null;
                put(count++, segment);
                for (Segment next = segment.successor(); next != null; next = segment.successor()) {
                    segment = next;
                    put(count++, segment);
                }
                chunk = segment.chunk(segment.size() - 1);
                layer = segment.layer(segment.size() - 1);
            } else {
                chunk.changed();
                if (open == null) {
                    open = pool.isEmpty() ? new Segment(pool) : pool.remove(pool.size() - 1);
                    put(count++, open);
                }
                open.add(chunk, layer);
                open = open.size() == Segment.CAPACITY ? null : open;
                visitedChunks++;
            }
            chunk = chunk.skips ? chunk.skipTo : chunk.nextDrawn;
            if (chunk == null) {
                layer = layer.next;
                chunk = layer == null ? null : layer.head;
            }
        }
        Lists.truncate(listed, count);
        return listed;
    }

    private void put(int index, Segment segment) {
        if (index > 0 && listed.get(index - 1).successor() != segment) {
            listed.get(index - 1).setSuccessor(segment);
        }
        if (index == listed.size()) {
            listed.add(segment);
        } else if (listed.get(index) != segment) {
            listed.set(index, segment);
        }
    }

    /** A segment that goes on from one layer into the next holds the latter's head, so that is the chunk to tell. */
    private static void link(Layer before, @Nullable Layer after) {
        before.next = after;
        if (after != null) {
            after.previous = before;
            after.head.changed();
        }
    }
}
