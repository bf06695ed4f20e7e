package dev.gesso.font.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;

/** One face of a font file, copied off the heap, whose tables are all known to lie inside it. */
public final class FontFile {
    private static final int HEADER_BYTES = 12;
    private static final int TABLE_RECORD_BYTES = 16;

    private final String name;
    private final ByteBuffer bytes;
    private final int faceIndex;

    /** Copies a file, or throws an {@link IllegalArgumentException} that says what is wrong with it. */
    public FontFile(String name, byte[] contents, int faceIndex) {
        this.name = name;
        this.faceIndex = faceIndex;
        bytes = ByteBuffer.allocateDirect(contents.length).put(0, contents);
        requireTables(findDirectory());
    }

    String name() {
        return name;
    }

    ByteBuffer bytes() {
        return bytes;
    }

    int faceIndex() {
        return faceIndex;
    }

    IllegalArgumentException failure(String cause) {
        return new IllegalArgumentException("Cannot load the font " + name + ": " + cause);
    }

    private long findDirectory() {
        requireBytes(HEADER_BYTES, "its header");
        boolean collection = switch (tag(0)) {
            case "ttcf" -> true;
            case "\0\1\0\0", "OTTO", "true" -> false;
            case "wOFF", "wOF2" -> throw failure("it is a WOFF file; convert it to TTF or OTF");
            default -> throw failure("it is not a TTF, OTF or TTC file");
        };
        long faces = collection ? unsigned(8) : 1;
        if (faceIndex < 0 || faceIndex >= faces) {
            throw failure("it has no face %d, only 0 to %d".formatted(faceIndex, faces - 1));
        }
        if (!collection) {
            return 0;
        }
        requireBytes(HEADER_BYTES + 4 * faces, "its list of faces");
        return unsigned(HEADER_BYTES + 4 * faceIndex);
    }

    // FreeType and HarfBuzz pass over a table that is cut off, which would show much later as blank or unshaped text.
    private void requireTables(long directory) {
        long records = directory + HEADER_BYTES;
        requireBytes(records, "its header");
        long end = records + (long) TABLE_RECORD_BYTES * bytes.getChar((int) directory + 4);
        requireBytes(end, "its list of tables");
        for (int record = (int) records; record < end; record += TABLE_RECORD_BYTES) {
            requireBytes(unsigned(record + 8) + unsigned(record + 12), "its table '" + tag(record) + "'");
        }
    }

    private void requireBytes(long end, String part) {
        if (end > bytes.capacity()) {
            throw failure("it is truncated: it has %d bytes, but %s ends at %d".formatted(bytes.capacity(), part, end));
        }
    }

    private long unsigned(int offset) {
        return Integer.toUnsignedLong(bytes.getInt(offset));
    }

    private String tag(int offset) {
        return ISO_8859_1.decode(bytes.slice(offset, 4)).toString();
    }
}
