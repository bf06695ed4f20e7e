package dev.gesso.internal.order;

import dev.gesso.internal.geometry.GeometryArena;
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

    private static final int MERGE_ELEMENTS = Chunk.CAPACITY * 3 / 4;
    private static final int NOWHERE = 0;

    public final EntryWriter entries = new EntryWriter();

    /** Some entries are drawn from the {@link Reorderer}'s copy of them, which a patch would not reach. */
    public boolean isReordered;

    private final List<Chunk> dirtyChunks = new ArrayList<>();
    private final IntList spareChunks = new IntList();

    private @Nullable Chunk[] chunks = new Chunk[16];
    private int chunkCount = 1;

    /** For each element, its chunk's number times {@link Chunk#CAPACITY} plus its index there. */
    private int[] places = new int[0];

    /** Some chunk has grown by an entry since the last flush, without being marked. */
    private boolean grown;

    public DrawOrder() {}

    public void ensureElements(int count) {
        if (places.length < count) {
            entries.ensureElements(count);
            places = Arrays.copyOf(places, count);
        }
    }

    public boolean contains(int element) {
        return places[element] != NOWHERE;
    }

    public void insertFirst(Layer layer, int element) {
        insert(layer.head, 0, element);
    }

    public void insertAfter(int previous, int element) {
        insert(Objects.requireNonNull(chunkOf(previous)), indexOf(previous) + 1, element);
    }

    /** Takes an element out of the order, if it is there. */
    public void remove(int element) {
        Chunk chunk = chunkOf(element);
        if (chunk != null) {
            int index = indexOf(element);
            places[element] = NOWHERE;
            chunk.vacate(index);
            // A chunk that has become small is flushed, so that it may merge.
            if (chunk.dirty || isReordered || chunk.count() <= MERGE_ELEMENTS / 2 || !entries.erase(chunk, index)) {
                mark(chunk);
            }
        }
    }

    /** A culled element keeps its place but has no entries. */
    public void setCulled(int element, boolean culled) {
        replaceState(element, culled ? state(element) | PipelineState.CULLED : state(element) & ~PipelineState.CULLED);
    }

    /** Sets the features that the clips above an element ask of its batch. */
    public void setClipFeatures(int element, int features) {
        replaceState(element, (state(element) & ~PipelineState.CLIPS) | PipelineState.ofFeatures(features));
    }

    public int touch(int element) {
        return state(element) + places[element];
    }

    public int state(int element) {
        return entries.state(element);
    }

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

    private void entriesChanged(int element) {
        Chunk chunk = chunkOf(element);
        if (chunk != null && !chunk.dirty && (isReordered || !entries.patch(chunk, element))) {
            mark(chunk);
        }
    }

    public boolean hasChanges() {
        return grown || !dirtyChunks.isEmpty();
    }

    /** Brings the entries up to date, and returns whether any chunk had changed. */
    public boolean flush() {
        if (!hasChanges()) {
            return false;
        }
        grown = false;
        // Merging and splitting mark more chunks, so the list grows while it is walked.
        for (int i = 0; i < dirtyChunks.size(); i++) {
            flush(dirtyChunks.get(i));
        }
        dirtyChunks.clear();
        return true;
    }

    private void flush(Chunk chunk) {
        entries.list(chunk, false);
        Chunk previous = chunk.previous;
        Chunk next = chunk.next;
        if (previous != null && previous.previous != null && fitTogether(previous, chunk)) {
            moveTail(chunk, 0, previous);
            entries.list(chunk, false);
        } else if (next != null && fitTogether(chunk, next)) {
            moveTail(next, 0, chunk);
            entries.list(chunk, false);
        }
        while (chunk.entryCount > SPLIT_ENTRIES && chunk.count() > 1) {
            moveTail(chunk, chunk.count() / 2, newChunkAfter(chunk));
            entries.list(chunk, false);
        }
        entries.write(chunk);
        chunk.relinkDrawn();
        chunk.dirty = false;
        if (chunk.count() == 0) {
            pack(chunk, 0);
            chunk.unlink();
            spareChunks.add(chunk.number);
        }
    }

    /** A marked chunk's entry count is stale, so it waits for its own turn to merge. */
    private boolean fitTogether(Chunk first, Chunk second) {
        return !(first.dirty && second.dirty)
                && first.count() > 0
                && second.count() > 0
                && first.count() + second.count() <= MERGE_ELEMENTS
                && first.entryCount + second.entryCount <= SPLIT_ENTRIES / 2;
    }

    private void insert(Chunk chunk, int index, int element) {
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
        grown |= at == target.size;
        target.occupy(at);
        place(element, target, at);
        if (target.dirty || isReordered || !entries.put(target, at, element)) {
            mark(target);
        }
    }

    /** Gathers all of a chunk's room before an index, where more may follow, and returns the start of that gap. */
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

    /** Makes a chunk its elements before an index, with no holes, and returns how many those are. */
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

    /** Appends to one chunk all but the first few elements of another. */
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
