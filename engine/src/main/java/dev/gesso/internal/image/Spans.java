package dev.gesso.internal.image;

import dev.gesso.internal.util.IntList;

/** A first-fit allocator for ranges of a line, which joins free neighbours. */
final class Spans {
    static final int FULL = -1;

    /** The start and end of each free range, in rising order. */
    private final IntList free = new IntList();

    Spans(int length) {
        free.add(0);
        free.add(length);
    }

    /** Returns where a range starts, or {@link #FULL}. */
    int take(int length) {
        for (int i = 0; i < free.size(); i += 2) {
            int start = free.get(i);
            if (free.get(i + 1) - start >= length) {
                free.set(i, start + length);
                dropIfEqual(i);
                return start;
            }
        }
        return FULL;
    }

    void give(int start, int length) {
        int i = 0;
        while (i < free.size() && free.get(i) < start) {
            i += 2;
        }
        free.insert(i, start + length);
        free.insert(i, start);
        dropIfEqual(i + 1);
        dropIfEqual(i - 1);
    }

    /** Two equal bounds in a row are an empty range, or an empty gap between two. */
    private void dropIfEqual(int index) {
        if (index >= 0 && index + 1 < free.size() && free.get(index) == free.get(index + 1)) {
            free.remove(index, 2);
        }
    }
}
