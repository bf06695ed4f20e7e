package dev.gesso.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** Writes the big-endian structures of font files. */
public final class FontData {
    /** An offset of so many bytes, from the start of a structure to a child that is put after it. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Offset(int bytes, byte[] child) {}

    private FontData() {}

    /**
     * Joins fields: a {@code Byte} takes 8 bits, an {@code Integer} 16 and a {@code Long} 32. A {@code Double} is an
     * F2DOT14, strings and arrays are copied, and lists are flattened.
     */
    public static byte[] struct(Object... fields) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<Integer> places = new ArrayList<>();
        List<Offset> offsets = new ArrayList<>();
        write(out, List.of(fields), places, offsets);
        List<Integer> starts = new ArrayList<>();
        for (Offset offset : offsets) {
            starts.add(out.size());
            out.writeBytes(offset.child);
        }
        byte[] bytes = out.toByteArray();
        for (int i = 0; i < offsets.size(); i++) {
            int size = offsets.get(i).bytes;
            System.arraycopy(number(starts.get(i), size), 0, bytes, places.get(i), size);
        }
        return bytes;
    }

    public static Offset at16(Object... child) {
        return new Offset(2, struct(child));
    }

    public static Offset at24(Object... child) {
        return new Offset(3, struct(child));
    }

    public static Offset at32(Object... child) {
        return new Offset(4, struct(child));
    }

    private static void write(ByteArrayOutputStream out, Object field, List<Integer> places, List<Offset> offsets) {
        if (field instanceof List<?> list) {
            list.forEach(each -> write(out, each, places, offsets));
        } else if (field instanceof Offset offset) {
            places.add(out.size());
            offsets.add(offset);
            out.writeBytes(new byte[offset.bytes]);
        } else if (field instanceof Double fraction) {
            out.writeBytes(number(Math.round(fraction * (1 << 14)), 2));
        } else if (field instanceof Number number) {
            out.writeBytes(number(number.longValue(), field instanceof Byte ? 1 : field instanceof Long ? 4 : 2));
        } else {
            out.writeBytes(field instanceof String text ? text.getBytes(ISO_8859_1) : (byte[]) field);
        }
    }

    private static byte[] number(long value, int size) {
        byte[] bytes = new byte[size];
        for (int i = 0; i < size; i++) {
            bytes[i] = (byte) (value >> (8 * (size - 1 - i)));
        }
        return bytes;
    }
}
