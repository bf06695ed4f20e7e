package dev.gesso.internal.util;

import java.util.Arrays;

/** A growable list of ints that keeps its capacity when cleared. */
public final class IntList {
    private int[] values = new int[4];
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size * 2);
        }
        values[size++] = value;
    }

    /** Makes room for so many values in all. */
    public void reserve(int count) {
        if (count > values.length) {
            values = Arrays.copyOf(values, count);
        }
    }

    public int removeLast() {
        return values[--size];
    }

    public void insert(int index, int value) {
        add(value);
        System.arraycopy(values, index, values, index + 1, size - 1 - index);
        values[index] = value;
    }

    public void clear() {
        size = 0;
    }

    public void copyFrom(IntList other) {
        if (values.length < other.size) {
            values = new int[other.values.length];
        }
        System.arraycopy(other.values, 0, values, 0, other.size);
        size = other.size;
    }
}
