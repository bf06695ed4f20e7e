package dev.gesso.internal.order;

import dev.gesso.internal.util.IntList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A summary of some chunks that are drawn one after another, perhaps in several layers: their blocks, and their runs with equal
 * neighbours joined. It lasts until one of those chunks changes or gets another successor.
 */
public final class Segment {
    static final int CAPACITY = 32;

    // The fields of a run. The last two are the chunks in which it starts and ends.
    private static final int START = 0;
    private static final int END = 1;
    private static final int STATE = 2;
    private static final int FIRST = 3;
    private static final int LAST = 4;
    private static final int FIELDS = 5;

    public final IntList blocks = new IntList();

    /** For whoever lists the blocks: where they were last listed. It is -1 in a new segment. */
    public long listedAt = -1;

    private final List<Segment> pool;
    private final @Nullable Chunk[] chunks = new Chunk[CAPACITY];
    private final @Nullable Layer[] layers = new Layer[CAPACITY];
    private final IntList runs = new IntList();
    private int size;

    /** How many times it has been discarded. */
    private long version;

    // The segment that was last listed after it, and that one's version then.
    private @Nullable Segment successor;
    private long successorVersion;

    Segment(List<Segment> pool) {
        this.pool = pool;
    }

    public int size() {
        return size;
    }

    public Chunk chunk(int index) {
        return Objects.requireNonNull(chunks[index]);
    }

    public Layer layer(int index) {
        return Objects.requireNonNull(layers[index]);
    }

    public int runCount() {
        return runs.size() / FIELDS;
    }

    /** Returns a run's first entry, counted from the first block's. */
    public int start(int run) {
        return runs.get(run * FIELDS + START);
    }

    public int end(int run) {
        return runs.get(run * FIELDS + END);
    }

    public int state(int run) {
        return runs.get(run * FIELDS + STATE);
    }

    public Layer firstLayer(int run) {
        return layer(runs.get(run * FIELDS + FIRST));
    }

    public Layer lastLayer(int run) {
        return layer(runs.get(run * FIELDS + LAST));
    }

    /** Returns the next segment, if that is known. Whatever comes between two segments discards one of them. */
    @Nullable Segment successor() {
        return successor != null && successor.version == successorVersion ? successor : null;
    }

    void setSuccessor(Segment next) {
        successor = next;
        successorVersion = next.version;
    }

    void add(Chunk chunk, Layer layer) {
        chunk.segment = this;
        // A reused segment mostly has these already, and comparing a reference is cheaper than storing it.
        if (chunks[size] != chunk) {
            chunks[size] = chunk;
        }
        if (layers[size] != layer) {
            layers[size] = layer;
        }
        int origin = blocks.size() * Chunk.CAPACITY;
        for (int run = 0, start = origin; run < chunk.runs.size(); run += 2) {
            int end = origin + chunk.runs.get(run + 1);
            addRun(start, end, chunk.runs.get(run), layer.mode());
            start = end;
        }
        for (int i = 0; i < chunk.blocks.size(); i++) {
            blocks.add(chunk.blocks.get(i));
        }
        size++;
    }

    /** Lets go of the chunks, and returns to the pool. */
    void discard() {
        for (int i = 0; i < size; i++) {
            chunk(i).segment = null;
        }
        size = 0;
        version++;
        successor = null;
        listedAt = -1;
        blocks.clear();
        runs.clear();
        pool.add(this);
    }

    private void addRun(int start, int end, int state, int mode) {
        int last = runs.size() - FIELDS;
        if (last >= 0
                && runs.get(last + STATE) == state
                && layer(runs.get(last + LAST)).mode() == mode) {
            runs.set(last + END, end);
            runs.set(last + LAST, size);
        } else {
            runs.add(start);
            runs.add(end);
            runs.add(state);
            runs.add(size);
            runs.add(size);
        }
    }
}
