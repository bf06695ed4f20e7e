package dev.gesso.internal.order;

import dev.gesso.frame.DrawFormat;
import dev.gesso.frame.Table;
import dev.gesso.internal.geometry.GeometryArena;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The order in which elements are drawn, kept apart from where their data is stored.
 *
 * <p>Each layer is a linked list of chunks. An edit touches one chunk. It changes one entry if the chunk's elements
 * are all alike, and otherwise marks the chunk, whose entries {@link #flush} then rewrites.
 */
public final class DrawOrder implements GeometryArena.SlotListener {
    /** A chunk with more entries is split, so that a large mesh is not rewritten whenever a neighbour changes. */
    private static final int SPLIT_ENTRIES = 1024;

    /** Neighbouring chunks that hold no more elements together are merged. */
    private static final int MERGE_ELEMENTS = Chunk.CAPACITY * 3 / 4;

    private static final int NOWHERE = 0;

    public final RecordTable records = new RecordTable(Table.ENTRIES, 8 * DrawFormat.BLOCK_ENTRIES);

    public final Segments segments = new Segments();

    private final EntryWriter entries = new EntryWriter(records);
    private final Chunk reordered = new Chunk();
    private final Chunk masks = new Chunk();

    private final List<Chunk> dirtyChunks = new ArrayList<>();
    private final IntList spareChunks = new IntList();

    private @Nullable Chunk[] chunks = new Chunk[16];
    private int chunkCount = 1;

    /** For each element, its chunk's number times {@link Chunk#CAPACITY} plus its index there. */
    private int[] places = new int[0];

    /** Whether the batches must follow a change that has marked no chunk: one has gained an entry at its end, or a marker has changed. */
    private boolean rearranged;

    /** While {@link #reordered} holds copies of entries, no edit may patch only the originals: each marks its chunk. */
    private boolean isReordered;

    public void ensureElements(int count) {
        if (places.length < count) {
            entries.ensureElements(count);
            places = Arrays.copyOf(places, count);
        }
    }

    public boolean contains(int element) {
        return places[element] != NOWHERE;
    }

    /** Inserts an element right after the head of a layer, or after either end of a section. */
    public void insertAfter(Chunk marker, int element) {
        insert(marker, 0, element);
    }

    public void insertAfter(int previous, int element) {
        insert(Objects.requireNonNull(chunkOf(previous)), indexOf(previous) + 1, element);
    }

    /** Inserts one end of a section right after another marker. */
    public void insertMarkerAfter(Chunk previous, Chunk marker) {
        marker.linkAfter(previous);
        marker.setDrawn(true);
        rearranged = true;
    }

    /** Inserts one end of a section right after an element. */
    public void insertMarkerAfter(int previous, Chunk marker) {
        Chunk chunk = Objects.requireNonNull(chunkOf(previous));
        pack(chunk, chunk.size);
        mark(chunk);
        if (indexOf(previous) + 1 < chunk.size) {
            moveTail(chunk, indexOf(previous) + 1, newChunkAfter(chunk));
        }
        insertMarkerAfter(chunk, marker);
    }

    /** Takes a section's ends out of the order, if they are there. What lies between them stays. */
    public void remove(Section section) {
        if (section.isPlaced()) {
            removeMarker(section.start);
            removeMarker(section.end);
        }
    }

    private void removeMarker(Chunk marker) {
        marker.setDrawn(false);
        marker.unlink();
        rearranged = true;
    }

    public void setHidden(Section section, boolean hidden) {
        setSkips(section.start, hidden);
    }

    public void setHidden(Layer layer, boolean hidden) {
        setSkips(layer.head, hidden);
    }

    private void setSkips(Chunk marker, boolean skips) {
        if (marker.skips != skips) {
            marker.skips = skips;
            marker.changed();
            rearranged = true;
        }
    }

    /** A hidden element keeps its place, and mostly its room too, so that showing it again writes only its own entries. */
    public void setHidden(int element, boolean hidden) {
        if (entries.setHidden(element, hidden)) {
            Chunk chunk = chunkOf(element);
            if (chunk != null && !chunk.dirty && (isReordered || !entries.flip(chunk, indexOf(element), element))) {
                mark(chunk);
            }
        }
    }

    /** Takes an element out of the order, if it is there. It then no longer counts as hidden. */
    public void remove(int element) {
        boolean wasHidden = entries.setHidden(element, false);
        Chunk chunk = chunkOf(element);
        if (chunk != null) {
            int index = indexOf(element);
            places[element] = NOWHERE;
            chunk.vacate(index);
            // A chunk that has become small is flushed, so that it may merge.
            if (chunk.dirty
                    || isReordered
                    || wasHidden
                    || chunk.count() <= MERGE_ELEMENTS / 2
                    || !entries.erase(chunk, index)) {
                mark(chunk);
            }
        }
    }

    /** A culled element keeps its place but has no entries. */
    public void setCulled(int element, boolean culled) {
        replaceState(element, culled ? state(element) | PipelineState.CULLED : state(element) & ~PipelineState.CULLED);
    }

    /** Sets whether any clip, any mask, and more than one clip apply to an element, so that its batch has the code for those. */
    public void setClips(int element, boolean any, boolean mask, boolean nested) {
        int features = (any ? DrawFormat.FEATURE_CLIPS : 0)
                | (mask ? DrawFormat.FEATURE_MASKS : 0)
                | (nested ? DrawFormat.FEATURE_NESTED_CLIPS : 0);
        replaceState(element, (state(element) & ~PipelineState.CLIPS) | PipelineState.ofFeatures(features));
    }

    /** Returns the element's {@link PipelineState}. */
    public int state(int element) {
        return entries.state(element);
    }

    /** Sets the material, image and features of that state. Whether it is culled or clipped stays. */
    public void setState(int element, int state) {
        replaceState(element, (state(element) & (PipelineState.CULLED | PipelineState.CLIPS)) | state);
    }

    @Override
    public void setMesh(int element, int shape, int firstRecord) {
        Chunk chunk = chunkOf(element);
        if (chunk == null || chunk.dirty || isReordered || !entries.recount(chunk, element, shape, firstRecord)) {
            entries.setMesh(element, shape, firstRecord);
            entriesChanged(element);
        }
    }

    public int underlays(int element) {
        return entries.underlays[element];
    }

    /** Sets the copies that are drawn under a text, a bit for each. */
    public void setUnderlays(int element, int underlays) {
        if (entries.underlays[element] != underlays) {
            entries.underlays[element] = (byte) underlays;
            entriesChanged(element);
        }
    }

    /** Returns how many entries an element takes, slack aside. */
    public int entryCount(int element) {
        return entries.entryCount(element);
    }

    /** Adds to a list those of a chunk's elements that draw something. */
    public void listDrawn(Chunk chunk, IntList dest) {
        for (int i = 0; i < chunk.size; i++) {
            int element = chunk.elements[i];
            if (element != Chunk.HOLE
                    && !PipelineState.isCulled(state(element))
                    && !entries.isHidden(element)
                    && entryCount(element) > 0) {
                dest.add(element);
            }
        }
    }

    /** Writes a second set of entries for some elements in a new sequence, in place of the last such set. */
    public Chunk writeReordered(IntList elements) {
        isReordered = !elements.isEmpty();
        return writeApart(reordered, elements);
    }

    /** Does the same for elements that are drawn into masks, whether or not they are culled. */
    public Chunk writeMasks(IntList elements) {
        return writeApart(masks, elements);
    }

    private Chunk writeApart(Chunk chunk, IntList elements) {
        chunk.setElements(elements);
        entries.list(chunk);
        entries.write(chunk);
        return chunk;
    }

    private void entriesChanged(int element) {
        Chunk chunk = chunkOf(element);
        if (chunk != null && !chunk.dirty && (isReordered || !entries.patch(chunk, element))) {
            mark(chunk);
        }
    }

    public boolean hasChanges() {
        return rearranged || !dirtyChunks.isEmpty();
    }

    /** Brings the entries up to date, and returns whether any chunk had changed. */
    public boolean flush() {
        if (!hasChanges()) {
            return false;
        }
        rearranged = false;
        // Merging and splitting mark more chunks, so the list grows while it is walked.
        for (int i = 0; i < dirtyChunks.size(); i++) {
            flush(dirtyChunks.get(i));
        }
        dirtyChunks.clear();
        return true;
    }

    private void flush(Chunk chunk) {
        long runBefore = chunk.onlyRun();
        entries.list(chunk);
        Chunk previous = chunk.previous;
        Chunk next = chunk.next;
        if (previous != null && previous.previous != null && fitTogether(previous, chunk)) {
            moveTail(chunk, 0, previous);
            entries.list(chunk);
        } else if (next != null && fitTogether(chunk, next)) {
            moveTail(next, 0, chunk);
            entries.list(chunk);
        }
        while (chunk.entryCount > SPLIT_ENTRIES && chunk.count() > 1) {
            moveTail(chunk, chunk.count() / 2, newChunkAfter(chunk));
            entries.list(chunk);
        }
        entries.write(chunk);
        // With the same run, it has the same blocks.
        if (runBefore == Chunk.NO_RUN || runBefore != chunk.onlyRun()) {
            chunk.setDrawn(chunk.entryCount > 0);
        }
        chunk.dirty = false;
        if (chunk.count() == 0) {
            pack(chunk, 0);
            chunk.unlink();
            spareChunks.add(chunk.number);
        }
    }

    /** Returns whether two neighbours should merge. One is being flushed; if the other is dirty too, its entry count is stale. */
    private boolean fitTogether(Chunk first, Chunk second) {
        return !(first.dirty && second.dirty)
                && first.count() > 0
                && second.count() > 0
                && first.count() + second.count() <= MERGE_ELEMENTS
                && first.entryCount + second.entryCount <= SPLIT_ENTRIES / 2;
    }

    private void insert(Chunk chunk, int index, int element) {
        assert !contains(element) : "Element " + element + " is in the order already";
        Chunk target = chunk;
        int at = index;
        if (index == chunk.elements.length) {
            // Not splitting at the end lets a list that is built in order fill its chunks.
            target = chunk.next != null && !chunk.next.isFull() ? chunk.next : newChunkAfter(chunk);
            at = 0;
        } else if (chunk.isFull()) {
            Chunk tail = newChunkAfter(chunk);
            moveTail(chunk, Chunk.CAPACITY / 2, tail);
            if (index > chunk.size) {
                target = tail;
                at = index - chunk.size;
            }
        }
        if (!target.isVacant(at)) {
            at = openGap(target, at);
        }
        if (at == target.size) {
            rearranged = true;
            target.changed();
        }
        target.occupy(at);
        place(element, target, at);
        if (target.dirty || isReordered || !entries.put(target, at, element)) {
            mark(target);
        }
    }

    /** Moves all of a chunk's holes to just before an index, since more insertions tend to follow there. Returns the first hole. */
    private int openGap(Chunk chunk, int index) {
        int count = chunk.count();
        int end = Chunk.CAPACITY;
        for (int i = chunk.size - 1; i >= index; i--) {
            if (chunk.elements[i] != Chunk.HOLE) {
                place(chunk.elements[i], chunk, --end);
            }
        }
        int start = pack(chunk, index);
        Arrays.fill(chunk.elements, start, end, Chunk.HOLE);
        chunk.size = Chunk.CAPACITY;
        chunk.holes = Chunk.CAPACITY - count;
        mark(chunk);
        return start;
    }

    /** Closes the holes before an index, and ends the chunk there. Returns its new size. */
    private int pack(Chunk chunk, int end) {
        int count = 0;
        for (int i = 0; i < end; i++) {
            if (chunk.elements[i] != Chunk.HOLE) {
                if (count != i) {
                    place(chunk.elements[i], chunk, count);
                }
                count++;
            }
        }
        chunk.size = count;
        chunk.holes = 0;
        return count;
    }

    /** Moves all but the first {@code kept} elements of one chunk to the end of another. */
    private void moveTail(Chunk from, int kept, Chunk to) {
        pack(from, from.size);
        pack(to, to.size);
        for (int i = kept; i < from.size; i++) {
            place(from.elements[i], to, to.size++);
        }
        from.size = kept;
        mark(from);
        mark(to);
    }

    private void place(int element, Chunk chunk, int index) {
        chunk.elements[index] = element;
        places[element] = chunk.number * Chunk.CAPACITY + index;
    }

    private @Nullable Chunk chunkOf(int element) {
        return chunks[places[element] / Chunk.CAPACITY];
    }

    private int indexOf(int element) {
        return places[element] % Chunk.CAPACITY;
    }

    private Chunk newChunkAfter(Chunk before) {
        if (spareChunks.isEmpty()) {
            if (chunkCount == chunks.length) {
                chunks = Arrays.copyOf(chunks, 2 * chunkCount);
            }
            chunks[chunkCount] = new Chunk(chunkCount);
            spareChunks.add(chunkCount++);
        }
        Chunk chunk = Objects.requireNonNull(chunks[spareChunks.removeLast()]);
        chunk.linkAfter(before);
        return chunk;
    }

    private void replaceState(int element, int state) {
        if (state(element) != state) {
            entries.setState(element, state);
            Chunk chunk = chunkOf(element);
            if (chunk != null) {
                mark(chunk);
            }
        }
    }

    private void mark(Chunk chunk) {
        if (!chunk.dirty) {
            chunk.dirty = true;
            dirtyChunks.add(chunk);
        }
    }
}
