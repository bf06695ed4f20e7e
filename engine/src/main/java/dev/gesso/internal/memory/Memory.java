package dev.gesso.internal.memory;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/**
 * Reads and writes by address. Each call names the table, slot or buffer that the address should lie in, and is checked against it
 * under {@code -Dgesso.checkMemory=true}. Otherwise the JIT drops the check and that argument, and a wrong address corrupts memory.
 *
 * <p>Keep the accessors within 35 bytes of bytecode, which HotSpot inlines even where a call is rare.
 */
public final class Memory {
    /** A range of memory that may move or change size. */
    public interface Extent {
        /** Throws an {@link IndexOutOfBoundsException} unless some bytes lie in the range as it is now. */
        void check(long address, long bytes);
    }

    public static final boolean CHECKED = Boolean.getBoolean("gesso.checkMemory");

    private Memory() {}

    public static int getInt(Extent within, long address) {
        return MemoryUtil.memGetInt(checked(within, address, Integer.BYTES));
    }

    public static void putInt(Extent within, long address, int value) {
        MemoryUtil.memPutInt(checked(within, address, Integer.BYTES), value);
    }

    public static float getFloat(Extent within, long address) {
        return MemoryUtil.memGetFloat(checked(within, address, Float.BYTES));
    }

    public static void putFloat(Extent within, long address, float value) {
        MemoryUtil.memPutFloat(checked(within, address, Float.BYTES), value);
    }

    public static long getLong(Extent within, long address) {
        return MemoryUtil.memGetLong(checked(within, address, Long.BYTES));
    }

    public static void putLong(Extent within, long address, long value) {
        MemoryUtil.memPutLong(checked(within, address, Long.BYTES), value);
    }

    public static void copy(Extent source, long from, Extent target, long to, int bytes) {
        MemoryUtil.memCopy(checked(source, from, bytes), checked(target, to, bytes), bytes);
    }

    public static long addressOf(ByteBuffer buffer) {
        return MemoryUtil.memAddress0(buffer);
    }

    /** Implements {@link Extent#check} for a range of {@code size} records, and a number of bytes at an offset from its start. */
    public static void check(Extent extent, int size, int recordBytes, long offset, long bytes) {
        if (offset < 0 || bytes < 0 || offset + bytes > (long) size * recordBytes) {
            long index = Math.floorDiv(offset < 0 ? offset : offset + bytes - 1, recordBytes);
            throw new IndexOutOfBoundsException("%s %d is outside %s, whose size is %d"
                    .formatted(recordBytes == 1 ? "Byte" : "Record", index, extent, size));
        }
    }

    private static long checked(Extent within, long address, int bytes) {
        if (CHECKED) {
            within.check(address, bytes);
        }
        return address;
    }
}
