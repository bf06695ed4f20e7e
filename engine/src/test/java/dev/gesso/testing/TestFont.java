package dev.gesso.testing;

import static dev.gesso.testing.FontData.at32;
import static dev.gesso.testing.FontData.struct;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gesso.asset.Asset;
import dev.gesso.font.Font;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;

/** Builds a small TrueType font of rectangles. An em is 1,000 units, and so is every advance. */
public final class TestFont {
    public static final String NAME = "made.ttf";

    private final List<byte[]> outlines = new ArrayList<>(List.of(new byte[0]));
    private final List<Integer> bearings = new ArrayList<>(List.of(0));
    private final Map<Integer, Integer> characters = new TreeMap<>();
    private final Map<String, byte[]> tables = new TreeMap<>();

    public int unitsPerEm = 1000;
    public int ascent = 1000;
    public int descent = 0;

    /** Of the character map, on the Windows platform: 0 is symbols, 2 Shift JIS and 10 Unicode. */
    public int encoding = 10;

    /** Adds a glyph and returns its id. */
    public int rect(int xMin, int yMin, int xMax, int yMax) {
        int width = xMax - xMin;
        int height = yMax - yMin;
        List<Integer> moves = List.of(xMin, 0, width, 0, yMin, height, 0, -height);
        outlines.add(struct(1, xMin, yMin, xMax, yMax, 3, 0, "\1\1\1\1", moves));
        bearings.add(xMin);
        return outlines.size() - 1;
    }

    /** Adds a glyph with no outline and returns its id. */
    public int blank() {
        outlines.add(new byte[0]);
        bearings.add(0);
        return outlines.size() - 1;
    }

    /** Gives a character a glyph, and returns the glyph. */
    public int map(int codePoint, int glyph) {
        characters.put(codePoint, glyph);
        return glyph;
    }

    /** Adds or replaces a table, or with no fields leaves it out. */
    public TestFont table(String tag, Object... fields) {
        tables.put(tag, struct(fields));
        return this;
    }

    /** Gives one glyph a bitmap at 8 pixels to the em: 8 by 8, with every row as given, and an advance of 10. */
    public TestFont strike(int glyph, int bitsPerPixel, byte... row) {
        List<byte[]> rows = List.of(row, row, row, row, row, row, row, row);
        byte[] image = struct("\10\10\0\10\12", rows);
        byte[] index = struct(glyph, glyph, at32(1, 1, 4L, 0L, (long) image.length));
        byte[] lines = struct("\10\0\12", new byte[9]);
        byte[] size = struct((long) index.length, 1L, 0L, lines, lines, glyph, glyph, "\10\10", (byte) bitsPerPixel);
        return table("EBDT", 2, 0, image).table("EBLC", 2, 0, 1L, at32(index), size, (byte) 1);
    }

    /** Gives the last glyph a square of one colour, an em across, in Apple's format: "png " or "jpg ". */
    public TestFont sbix(String format, int rgb) {
        BufferedImage image = new BufferedImage(20, 20, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 400; i++) {
            image.setRGB(i % 20, i / 20, rgb);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format.strip(), file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] picture = struct(0, 0, format, file.toByteArray());
        long start = 4 + 4L * (outlines.size() + 1);
        List<Long> starts = outlines.stream().map(outline -> start).toList();
        return table("sbix", 1, 1, 1L, at32(20, 72, starts, start + picture.length, picture));
    }

    /** Gives a glyph an SVG picture. */
    public TestFont svg(int glyph) {
        String document = "<svg xmlns='http://www.w3.org/2000/svg'><circle id='glyph" + glyph + "' r='400'/></svg>";
        return table("SVG ", 0, at32(1, glyph, glyph, at32(document), (long) document.length()), 0L);
    }

    public Font load() {
        return load(bytes());
    }

    public static Font load(byte[] file) {
        return Font.load(Asset.bytes(NAME, file));
    }

    public byte[] bytes() {
        Map<String, byte[]> all = requiredTables();
        all.putAll(tables);
        all.values().removeIf(table -> table.length == 0);
        List<Object> records = new ArrayList<>();
        all.forEach((tag, table) -> records.add(List.of(tag, 0L, at32(padded(table)), (long) table.length)));
        return struct(1, 0, all.size(), 0, 0, 0, records);
    }

    /** Packs a TTF or OTF file as WOFF. */
    public static byte[] woff(byte[] font) {
        ByteBuffer source = ByteBuffer.wrap(font);
        int count = source.getChar(4);
        List<Object> records = new ArrayList<>();
        long unpacked = 12 + 16L * count;
        for (int at = 12; at < 12 + 16 * count; at += 16) {
            int start = source.getInt(at + 8);
            byte[] table = Arrays.copyOfRange(font, start, start + source.getInt(at + 12));
            byte[] packed = deflated(table);
            packed = packed.length < table.length ? packed : table;
            String tag = new String(font, at, 4, ISO_8859_1);
            records.add(List.of(tag, at32(padded(packed)), (long) packed.length, (long) table.length, 0L));
            unpacked += padded(table).length;
        }
        byte[] woff = struct("wOFF", Arrays.copyOf(font, 4), 0L, count, 0, unpacked, new byte[24], records);
        ByteBuffer.wrap(woff).putInt(8, woff.length);
        return woff;
    }

    private Map<String, byte[]> requiredTables() {
        int count = outlines.size();
        List<Long> starts = new ArrayList<>(List.of(0L));
        outlines.forEach(outline -> starts.add(starts.get(starts.size() - 1) + outline.length));
        List<Object> groups = new ArrayList<>();
        characters.forEach((character, glyph) -> groups.add(List.of((long) character, (long) character, (long) glyph)));
        byte[] groupList = struct(12, 0, 16 + 12L * groups.size(), 0L, (long) groups.size(), groups);
        return new TreeMap<>(Map.of(
                "head", struct(1, 0, 0L, 0L, 0x5F0F3CF5L, 0, unitsPerEm, new byte[16], 0, 0, 1000, 1000, 0, 8, 2, 1, 0),
                "hhea", struct(1, 0, ascent, -descent, 0, 1000, 0, 0, 1000, 1, new byte[14], 1),
                "maxp", struct(1, 0, count, 4, 1, 0, 0, 2, new byte[16]),
                "hmtx", struct(1000, bearings),
                "cmap", struct(0, 1, 3, encoding, at32(groupList)),
                "name", struct(0, 0, 6),
                "post", struct(3, 0, 0L, -100, 50, new byte[20]),
                "loca", struct(starts),
                "glyf", struct(outlines)));
    }

    private static byte[] padded(byte[] table) {
        return Arrays.copyOf(table, (table.length + 3) & -4);
    }

    private static byte[] deflated(byte[] table) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(table);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }
}
