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
        if (CHECKED) {
            within.check(address, Integer.BYTES);
        }
        return MemoryUtil.memGetInt(address);
    }

    public static void putInt(Extent within, long address, int value) {
        if (CHECKED) {
            within.check(address, Integer.BYTES);
        }
        MemoryUtil.memPutInt(address, value);
    }

    public static float getFloat(Extent within, long address) {
        if (CHECKED) {
            within.check(address, Float.BYTES);
        }
        return MemoryUtil.memGetFloat(address);
    }

    public static void putFloat(Extent within, long address, float value) {
        if (CHECKED) {
            within.check(address, Float.BYTES);
        }
        MemoryUtil.memPutFloat(address, value);
    }

    public static long getLong(Extent within, long address) {
        if (CHECKED) {
            within.check(address, Long.BYTES);
        }
        return MemoryUtil.memGetLong(address);
    }

    public static void putLong(Extent within, long address, long value) {
        if (CHECKED) {
            within.check(address, Long.BYTES);
        }
        MemoryUtil.memPutLong(address, value);
    }

    public static void copy(Extent source, long from, Extent target, long to, int bytes) {
        if (CHECKED) {
            source.check(from, bytes);
            target.check(to, bytes);
        }
        MemoryUtil.memCopy(from, to, bytes);
    }

    /** Returns where a direct buffer starts. */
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
}
