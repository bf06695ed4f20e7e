package dev.gesso.internal.order;

import dev.gesso.frame.DrawFormat;
import dev.gesso.internal.util.IntList;
import dev.gesso.internal.util.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A short stretch of the draw order: neighbouring elements, and the blocks of entries that draw them. An element that leaves a layer
 * leaves a hole, so that its neighbours need not move.
 */
public final class Chunk {
    static final int CAPACITY = DrawFormat.BLOCK_ENTRIES;
    static final int HOLE = -1;
    static final long NO_RUN = -1;

    /** Its number in the {@link DrawOrder}. */
    final int number;

    int[] elements;
    /** The blocks of the entry table that hold its entries, in order. */
    public final IntList blocks = new IntList();

    /** Two ints for each <em>run</em> of entries that can share a batch: their {@link PipelineState}, and the index after the last. */
    public final IntList runs = new IntList();

    /** How many of {@link #elements} are in use, holes included. */
    int size;

    int holes;

    /** How many of its elements are hidden, and whether those have slack in place of their entries. Both wait for a dirty chunk's flush. */
    int hiddenCount;

    boolean hiddenKeepRoom;

    int entryCount;
    boolean dirty;

    /**
     * The state and shape that all its elements share, if each is one entry, or else {@code NO_SUMMARY}. Element {@code i} then has
     * entry {@code i}, so one can come or go without moving the others. It means nothing while the chunk is dirty.
     */
    long commonSummary = EntryWriter.NO_SUMMARY;

    /** Null only for the head of a layer, which holds no elements. */
    @Nullable Chunk previous;

    @Nullable Chunk next;

    // The markers and the chunks that have entries form a second list, from the same head, so that culled ones cost
    // nothing to pass.
    @Nullable Chunk previousDrawn;

    @Nullable public Chunk nextDrawn;

    /** At the head of a layer or the start of a section: whether that is hidden, so that drawing goes on at {@link #skipTo}. */
    boolean skips;

    /** The end of the section that this starts. It is null for a layer's head. */
    @Nullable Chunk skipTo;

    /** The summary that includes this chunk as it is now. */
    @Nullable Segment segment;

    /** Makes a <em>marker</em>, which holds no elements: the head of a layer, or an end of a section. Or one outside the layers. */
    Chunk() {
        number = -1;
        elements = new int[0];
    }

    Chunk(int number) {
        this.number = number;
        elements = new int[CAPACITY];
    }

    int count() {
        return size - holes;
    }

    /** Returns the state and the end of its run, if it has just one, or else {@link #NO_RUN}. */
    long onlyRun() {
        return runs.size() == 2 ? Words.pair(runs.get(0), runs.get(1)) : NO_RUN;
    }

    boolean isFull() {
        return count() == elements.length;
    }

    /** Returns whether an element can go to an index without moving another. */
    boolean isVacant(int index) {
        return index < size ? elements[index] == HOLE : index < elements.length;
    }

    /** Returns false for a chunk that lists elements a second time, for a mask or in another order. */
    boolean isInLayer() {
        return previous != null;
    }

    /** Counts a hole, or the index just after the last, as taken. */
    void occupy(int index) {
        if (index < size) {
            holes--;
        } else {
            size++;
        }
    }

    void vacate(int index) {
        elements[index] = HOLE;
        holes++;
    }

    /** Replaces the elements of a chunk that stands outside the layers, which may hold any number. */
    void setElements(IntList list) {
        size = list.size();
        if (size > elements.length) {
            elements = new int[2 * size];
        }
        for (int i = 0; i < size; i++) {
            elements[i] = list.get(i);
        }
    }

    /** Follows a change to its blocks, its runs or what is drawn after it. */
    void changed() {
        if (segment != null) {
            segment.discard();
        }
    }

    /** Joins or leaves the list of drawn chunks. */
    void setDrawn(boolean drawn) {
        changed();
        if (!drawn && previousDrawn != null) {
            previousDrawn.changed();
            previousDrawn.nextDrawn = nextDrawn;
            if (nextDrawn != null) {
                nextDrawn.previousDrawn = previousDrawn;
            }
            previousDrawn = null;
            nextDrawn = null;
        } else if (drawn && previousDrawn == null) {
            Chunk before = lastDrawnBefore();
            before.changed();
            previousDrawn = before;
            nextDrawn = before.nextDrawn;
            before.nextDrawn = this;
            if (nextDrawn != null) {
                nextDrawn.previousDrawn = this;
            }
        }
    }

    /**
     * Returns the nearest drawn chunk before this one, or the head. It searches both ways at once, since in a long scrolling list all
     * the chunks on one side are culled.
     */
    private Chunk lastDrawnBefore() {
        Chunk before = Objects.requireNonNull(previous);
        Chunk after = next;
        while (before.previous != null && before.previousDrawn == null) {
            if (after != null && after.previousDrawn != null) {
                return after.previousDrawn;
            }
            before = before.previous;
            after = after == null ? null : after.next;
        }
        return before;
    }

    void linkAfter(Chunk before) {
        assert !isInLayer() && size == 0 : "A spare chunk is empty";
        previous = before;
        next = before.next;
        before.next = this;
        if (next != null) {
            next.previous = this;
        }
    }

    void unlink() {
        Objects.requireNonNull(previous).next = next;
        if (next != null) {
            next.previous = previous;
        }
        previous = null;
        next = null;
    }
}
