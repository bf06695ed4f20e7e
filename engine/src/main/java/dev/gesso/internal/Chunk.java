package dev.gesso.internal;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A short stretch of the draw order: neighbouring elements, and the blocks of entries that draw them. */
final class Chunk {
    static final int CAPACITY = 64;

    int[] elements;
    final IntList blocks = new IntList();

    /** For each stretch of one pipeline state, that state and the entry after its last. */
    final IntList runs = new IntList();

    int size;
    int entryCount;
    boolean dirty;

    /** While the chunk is not dirty, the summary that all its elements have, if they are alike and one entry each. */
    long commonSummary;

    /** Null only for the head of a layer, which holds no elements. */
    @Nullable
    Chunk previous;

    @Nullable
    Chunk next;

    // The chunks that have entries form a second list, from the same head, so that culled ones cost nothing to pass.
    @Nullable
    Chunk previousDrawn;

    @Nullable
    Chunk nextDrawn;

    Chunk(int capacity) {
        elements = new int[capacity];
    }

    boolean isFull() {
        return size == elements.length;
    }

    /** Returns false for a chunk that lists elements a second time, for a mask or in another order. */
    boolean isInLayer() {
        return previous != null;
    }

    /** Searches from the end, where a growing list of children is. */
    int indexOf(int element) {
        int index = size - 1;
        while (elements[index] != element) {
            index--;
        }
        return index;
    }

    void insert(int index, int element) {
        System.arraycopy(elements, index, elements, index + 1, size - index);
        elements[index] = element;
        size++;
    }

    void remove(int index) {
        size--;
        System.arraycopy(elements, index + 1, elements, index, size - index);
    }

    /** Adds an element, growing past the usual capacity: for a chunk that stands outside the layers. */
    void append(int element) {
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
