package dev.gesso.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The order in which elements are drawn, kept apart from where their data is stored.
 *
 * <p>Each layer is a linked list of chunks. An edit touches one chunk and marks it, and {@link #flush} rewrites the
 * entries of the marked chunks only.
 */
public final class DrawOrder {
    /** A chunk with more entries is split, so that a large mesh is not rewritten whenever a neighbour changes. */
    private static final int SPLIT_ENTRIES = 1024;

    private static final int MERGE_ELEMENTS = Chunk.CAPACITY * 3 / 4;
    private static final int MAX_SPARE_CHUNKS = 256;

    final EntryWriter entries = new EntryWriter();

    /** Some entries are drawn from the {@link Reorderer}'s copy of them, which a patch would not reach. */
    boolean isReordered;

    private final List<Chunk> dirtyChunks = new ArrayList<>();
    private final List<Chunk> spareChunks = new ArrayList<>();
    private @Nullable Chunk[] chunkOf = new Chunk[0];

    /** The latest chunk to be edited in place since the last flush. */
    private @Nullable Chunk lastShifted;

    DrawOrder() {}

    void ensureElements(int count) {
        if (chunkOf.length < count) {
            entries.ensureElements(count);
            chunkOf = Arrays.copyOf(chunkOf, count);
        }
    }

    public boolean contains(int element) {
        return chunkOf[element] != null;
    }

    public void insertFirst(Layer layer, int element) {
        insert(layer.head, 0, element);
    }

    public void insertAfter(int previous, int element) {
        Chunk chunk = Objects.requireNonNull(chunkOf[previous]);
        insert(chunk, chunk.indexOf(previous) + 1, element);
    }

    /** Takes an element out of the order, if it is there. */
    public void remove(int element) {
        Chunk chunk = chunkOf[element];
        if (chunk != null) {
            int index = chunk.indexOf(element);
            chunk.remove(index);
            chunkOf[element] = null;
            cameOrWent(chunk, index, element);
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

    int state(int element) {
        return entries.state(element);
    }

    void setState(int element, int state) {
        replaceState(element, (state(element) & (PipelineState.CULLED | PipelineState.CLIPS)) | state);
    }

    void setMesh(int element, int shape, int firstRecord) {
        entries.setMesh(element, shape, firstRecord);
        entriesChanged(element);
    }

    /** Sets the copies that are drawn under a text, a bit for each. */
    void setUnderlays(int element, int underlays) {
        if (entries.underlays[element] != underlays) {
            entries.underlays[element] = (byte) underlays;
            entriesChanged(element);
        }
    }

    private void entriesChanged(int element) {
        Chunk chunk = chunkOf[element];
        if (chunk != null && !chunk.dirty && (isReordered || !entries.patch(chunk, element))) {
            mark(chunk);
        }
    }

    public boolean hasChanges() {
        return lastShifted != null || !dirtyChunks.isEmpty();
    }

    /** Brings the entries up to date, and returns whether any chunk had changed. */
    boolean flush() {
        if (!hasChanges()) {
            return false;
        }
        lastShifted = null;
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
        while (chunk.entryCount > SPLIT_ENTRIES && chunk.size > 1) {
            moveTail(chunk, chunk.size / 2, newChunkAfter(chunk));
            entries.list(chunk, false);
        }
        entries.write(chunk);
        chunk.relinkDrawn();
        chunk.dirty = false;
        if (chunk.size == 0) {
            chunk.unlink();
            if (spareChunks.size() < MAX_SPARE_CHUNKS) {
                spareChunks.add(chunk);
            }
        }
    }

    /** A marked chunk's entry count is stale, so it waits for its own turn to merge. */
    private boolean fitTogether(Chunk first, Chunk second) {
        return !(first.dirty && second.dirty)
                && first.size > 0
                && second.size > 0
                && first.size + second.size <= MERGE_ELEMENTS
                && first.entryCount + second.entryCount <= SPLIT_ENTRIES / 2;
    }

    private void insert(Chunk chunk, int index, int element) {
        Chunk target = chunk;
        int at = index;
        if (chunk.isFull() && index == chunk.size) {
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
        target.insert(at, element);
        chunkOf[element] = target;
        cameOrWent(target, at, element);
    }

    /** A lone edit is made at once. A series of them, or one that may allow a merge, has the chunk listed again. */
    private void cameOrWent(Chunk chunk, int index, int element) {
        if (chunk.dirty
                || chunk == lastShifted
                || chunk.size <= MERGE_ELEMENTS / 2
                || !entries.shift(chunk, index, element)) {
            mark(chunk);
        } else {
            lastShifted = chunk;
        }
    }

    /** Appends to one chunk the elements of another from an index on. */
    private void moveTail(Chunk from, int index, Chunk to) {
        for (int i = index; i < from.size; i++) {
            to.elements[to.size++] = from.elements[i];
            chunkOf[from.elements[i]] = to;
        }
        from.size = index;
        mark(from);
        mark(to);
    }

    private Chunk newChunkAfter(Chunk before) {
        Chunk chunk = spareChunks.isEmpty() ? new Chunk(Chunk.CAPACITY) : spareChunks.remove(spareChunks.size() - 1);
        chunk.linkAfter(before);
        return chunk;
    }

    private void replaceState(int element, int state) {
        if (state(element) != state) {
            entries.setState(element, state);
            Chunk chunk = chunkOf[element];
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
