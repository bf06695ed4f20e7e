package dev.gesso.internal.memory;

import java.nio.ByteBuffer;

/** Bytes for {@link Memory} to read and write. They move when the capacity changes, and the garbage collector frees them. */
public final class OffHeapBuffer implements Memory.Extent {
    private final String name;
    private ByteBuffer buffer;
    private long address;

    /** @param name what a failed check calls it, such as "a packet" */
    public OffHeapBuffer(String name, int capacity) {
        this.name = name;
        buffer = ByteBuffer.allocateDirect(capacity);
        address = Memory.addressOf(buffer);
    }

    public long address() {
        return address;
    }

    public int capacity() {
        return buffer.capacity();
    }

    /** Returns a view of the first bytes. Threads that ask for the same length write the same values, so none disturbs another. */
    public ByteBuffer view(int bytes) {
        return buffer.limit(bytes).position(0);
    }

    /** Grows, by at least half, if the capacity is less than is needed. */
    public void reserve(int needed, int bytesToKeep) {
        if (needed > capacity()) {
            reallocate(Math.max(needed, capacity() + capacity() / 2), bytesToKeep);
        }
    }

    public void reallocate(int capacity, int bytesToKeep) {
        buffer = ByteBuffer.allocateDirect(capacity).put(0, buffer.clear(), 0, bytesToKeep);
        address = Memory.addressOf(buffer);
    }

    @Override
    public void check(long at, long bytes) {
        Memory.check(this, capacity(), 1, at - address, bytes);
    }

    @Override
    public String toString() {
        return name;
    }
}
