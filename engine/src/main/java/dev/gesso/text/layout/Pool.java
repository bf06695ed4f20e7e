package dev.gesso.text.layout;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;

/** A list that keeps its elements when it shrinks, and hands them out again as they were left. */
final class Pool<T> {
    private static final Object[] NONE = {};

    private final Supplier<T> factory;
    private Object[] elements = NONE;
    private int size;

    Pool(Supplier<T> factory) {
        this.factory = factory;
    }

    int size() {
        return size;
    }

    @SuppressWarnings("unchecked") // Only the factory's results are stored.
    T get(int index) {
        return (T) elements[Objects.checkIndex(index, size)];
    }

    T last() {
        return get(size - 1);
    }

    T add() {
        if (size == elements.length) {
            grow();
        }
        size++;
        return last();
    }

    void truncate(int length) {
        size = length;
    }

    private void grow() {
        elements = Arrays.copyOf(elements, size + 1 + size / 2);
        for (int i = size; i < elements.length; i++) {
            elements[i] = factory.get();
        }
    }
}
