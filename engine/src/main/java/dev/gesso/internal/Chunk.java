package dev.gesso.internal;

import org.jspecify.annotations.Nullable;

/** A short stretch of the draw order: neighbouring elements, and the blocks of entries that draw them. */
final class Chunk {
    static final int CAPACITY = 64;

    final int[] elements;
    final IntList blocks = new IntList();

    /** For each stretch of one pipeline state, that state and the entry after its last. */
    final IntList runs = new IntList();

    int size;
    int entryCount;
    boolean dirty;

    /** Null only for the head of a layer, which holds no elements. */
    @Nullable
    Chunk previous;

    @Nullable
    Chunk next;

    Chunk(int capacity) {
        elements = new int[capacity];
    }

    boolean isFull() {
        return size == elements.length;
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
