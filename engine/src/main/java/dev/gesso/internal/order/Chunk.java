package dev.gesso.internal.order;

import dev.gesso.frame.DrawFormat;
import dev.gesso.internal.util.IntList;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A short stretch of the draw order: neighbouring elements, and the blocks of entries that draw them. An element that leaves a layer
 * leaves a hole, so that its neighbours need not move.
 */
public final class Chunk {
    static final int CAPACITY = DrawFormat.BLOCK_ENTRIES;
    public static final int HOLE = -1;

    /** Its number in the {@link DrawOrder}. */
    final int number;

    public int[] elements;
    public final IntList blocks = new IntList();

    /** For each stretch of one pipeline state, that state and the entry after its last. */
    public final IntList runs = new IntList();

    /** How many of {@link #elements} are in use, holes included. */
    public int size;

    int holes;
    int entryCount;
    boolean dirty;

    /**
     * While the chunk is not dirty, the summary that all its elements have, if they are alike and one entry each. Each then has
     * the entry of its own index, and a hole has slack.
     */
    long commonSummary = EntryWriter.NO_SUMMARY;

    /** Null only for the head of a layer, which holds no elements. */
    @Nullable
    Chunk previous;

    @Nullable
    Chunk next;

    // The chunks that have entries form a second list, from the same head, so that culled ones cost nothing to pass.
    @Nullable
    Chunk previousDrawn;

    @Nullable
    public Chunk nextDrawn;

    /** Makes the head of a layer, or a chunk that stands outside the layers. */
    public Chunk() {
        number = -1;
        elements = new int[0];
    }

    public Chunk(int number) {
        this.number = number;
        elements = new int[CAPACITY];
    }

    /** Returns how many elements there are. */
    int count() {
        return size - holes;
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

    /** Adds an element, growing past the usual capacity: for a chunk that stands outside the layers. */
    public void append(int element) {
        if (isFull()) {
            elements = Arrays.copyOf(elements, Math.max(CAPACITY, 2 * size));
        }
        elements[size++] = element;
    }

    /** Joins or leaves the list of drawn chunks, to match the entry count. */
    void relinkDrawn() {
        if (entryCount == 0 && previousDrawn != null) {
            previousDrawn.nextDrawn = nextDrawn;
            if (nextDrawn != null) {
                nextDrawn.previousDrawn = previousDrawn;
            }
            previousDrawn = null;
            nextDrawn = null;
        } else if (entryCount > 0 && previousDrawn == null) {
            Chunk before = lastDrawnBefore();
            previousDrawn = before;
            nextDrawn = before.nextDrawn;
            before.nextDrawn = this;
            if (nextDrawn != null) {
                nextDrawn.previousDrawn = this;
            }
        }
    }

    /** Looks both ways at once, since a list that scrolls has a drawn neighbour on one side only. */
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
        previous = before;
        next = before.next;
        before.next = this;
        if (next != null) {
            next.previous = this;
        }
    }

    void unlink() {
        if (previous != null) {
            previous.next = next;
        }
        if (next != null) {
            next.previous = previous;
        }
        previous = null;
        next = null;
    }
}
