package dev.gesso.internal.util;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A map from small numbers that are handed out in turn, such as those of spaces. It is an array that grows. */
public final class IdMap<T> {
    private @Nullable Object[] values = new Object[0];

    @SuppressWarnings("unchecked")
    public @Nullable T get(int id) {
        return id < values.length ? (T) values[id] : null;
    }

    public T require(int id) {
        return Objects.requireNonNull(get(id));
    }

    public void put(int id, @Nullable T value) {
        if (id >= values.length) {
            values = Arrays.copyOf(values, 2 * id + 16);
        }
        values[id] = value;
    }

    /** Returns a number above every id that has a value. */
    public int limit() {
        return values.length;
    }
}
