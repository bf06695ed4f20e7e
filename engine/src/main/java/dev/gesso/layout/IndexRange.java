package dev.gesso.layout;

/** The shortest stretch of a list that holds some of its indices. It may reach past the list's end. */
final class IndexRange {
    int from = Integer.MAX_VALUE;

    /** Exclusive. */
    int to;

    boolean isEmpty() {
        return from >= to;
    }

    boolean isAll() {
        return to == Integer.MAX_VALUE;
    }

    void add(int index) {
        from = Math.min(from, index);
        to = Math.max(to, index + 1);
    }

    void add(IndexRange other) {
        from = Math.min(from, other.from);
        to = Math.max(to, other.to);
    }

    void addAll() {
        from = 0;
        to = Integer.MAX_VALUE;
    }

    void clear() {
        from = Integer.MAX_VALUE;
        to = 0;
    }
}
