package dev.gesso.text.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** A list that keeps its elements when it shrinks, and hands them out again as they were left. */
final class Pool<T> {
    private final List<T> elements = new ArrayList<>();
    private final Supplier<T> factory;
    private int size;

    Pool(Supplier<T> factory) {
        this.factory = factory;
    }

    int size() {
        return size;
    }

    T get(int index) {
        return elements.get(Objects.checkIndex(index, size));
    }

    T last() {
        return get(size - 1);
    }

    T add() {
        if (size == elements.size()) {
            elements.add(factory.get());
        }
        return elements.get(size++);
    }

    void truncate(int length) {
        size = length;
    }
}
