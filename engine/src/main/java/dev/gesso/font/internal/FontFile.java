package dev.gesso.font.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** One face of a font file, copied off the heap, whose tables are all known to lie inside it. */
public final class FontFile {
    private static final int HEADER_BYTES = 12;
    private static final int TABLE_RECORD_BYTES = 16;
    private static final int UNITS_PER_EM_FIELD = 18;

    private static final Set<String> GLYPH_TABLES = Set.of("glyf", "CFF ", "CFF2", "EBDT", "bdat", "CBDT", "sbix");

    static final String NO_SVG = "its SVG pictures are not read; use its COLR or CBDT form";

    private static final String TYPE_1 = "a Type 1 font; convert it to OTF with FontForge";
    private static final String BMFONT = "a BMFont; load the font that it was made from";
    private static final String ARCHIVE = "an archive; unpack it";

    /** What a file is, and what to do about it, by how it starts. */
    private static final Map<String, String> OTHER_FORMATS = Map.of(
            "wOF2", "a WOFF2 file; convert it to TTF or OTF with woff2_decompress",
            "STARTFONT", "a BDF font; convert it to OTB with fonttosfnt",
            "\1fcp", "a PCF font; convert it to OTB with fonttosfnt",
            "%!", TYPE_1,
            "\u0080\1", TYPE_1,
            "info face=", BMFONT,
            "BMF", BMFONT,
            "PK\3\4", ARCHIVE,
            "\u001F\u008B", ARCHIVE);

    final String name;
    final int faceIndex;
    ByteBuffer bytes;

    private final Set<String> tables = new HashSet<>();

    /** Copies a file, or throws an {@link IllegalArgumentException} that says what is wrong with it. */
    public FontFile(String name, byte[] contents, int faceIndex) {
        this.name = name;
        this.faceIndex = faceIndex;
        bytes = ByteBuffer.allocateDirect(contents.length).put(0, contents);
        requireBytes(HEADER_BYTES, "its header");
        if (tag(0).equals("wOFF")) {
            bytes = Woff.unpack(this);
        }
        readTables(findDirectory());
        if (hasTable("head") && Collections.disjoint(GLYPH_TABLES, tables)) {
            throw failure("it has no outlines and no bitmaps" + (hasTable("SVG ") ? ", and " + NO_SVG : ""));
        }
    }

    IllegalArgumentException failure(String cause) {
        return new IllegalArgumentException("Cannot load the font " + name + ": " + cause);
    }

    /** Returns whether the face has a table that is not empty. */
    boolean hasTable(String tag) {
        return tables.contains(tag);
    }

    void check(int freeTypeError) {
        if (freeTypeError != 0) {
            throw failure("it is damaged (FreeType error 0x%02X)".formatted(freeTypeError));
        }
    }

    private long findDirectory() {
        boolean collection = switch (tag(0)) {
            case "ttcf" -> true;
            case "\0\1\0\0", "OTTO", "true" -> false;
            default -> throw failure("it is " + otherFormat());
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

    private String otherFormat() {
        String start = text(0, HEADER_BYTES);
        return OTHER_FORMATS.entrySet().stream()
                .filter(format -> start.startsWith(format.getKey()))
                .map(Map.Entry::getValue)
                .findAny()
                .orElse("not a TTF, OTF, TTC, OTB or WOFF file");
    }

    // FreeType and HarfBuzz pass over a table that is cut off, which would show much later as blank or unshaped text.
    private void readTables(long directory) {
        long records = directory + HEADER_BYTES;
        requireBytes(records, "its header");
        long end = records + (long) TABLE_RECORD_BYTES * bytes.getChar((int) directory + 4);
        requireBytes(end, "its list of tables");
        for (int record = (int) records; record < end; record += TABLE_RECORD_BYTES) {
            requireBytes(unsigned(record + 8) + unsigned(record + 12), "its table '" + tag(record) + "'");
            if (unsigned(record + 12) > 0) {
                tables.add(tag(record));
            }
            if (tag(record).equals("head") && unsigned(record + 12) >= UNITS_PER_EM_FIELD + Character.BYTES) {
                requireEm(bytes.getChar((int) unsigned(record + 8) + UNITS_PER_EM_FIELD));
            }
        }
    }

    // HarfBuzz would lay such a font out as if it had 1,000.
    private void requireEm(int units) {
        if (units < 16 || units > 16_384) {
            throw failure("its em has " + units + " units, and must have from 16 to 16,384");
        }
    }

    void requireBytes(long end, String part) {
        if (end > bytes.capacity()) {
            throw failure("it is truncated: it has %d bytes, but %s ends at %d".formatted(bytes.capacity(), part, end));
        }
    }

    long unsigned(int offset) {
        return Integer.toUnsignedLong(bytes.getInt(offset));
    }

    private String tag(int offset) {
        return text(offset, 4);
    }

    private String text(int offset, int length) {
        return ISO_8859_1.decode(bytes.slice(offset, length)).toString();
    }
}
