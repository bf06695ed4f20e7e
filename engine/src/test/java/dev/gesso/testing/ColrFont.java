package dev.gesso.testing;

import static dev.gesso.testing.FontData.at24;
import static dev.gesso.testing.FontData.at32;
import static dev.gesso.testing.FontData.struct;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds a font with a COLR table. A paint is the bytes of one node of a glyph's graph, with those below it. */
public final class ColrFont {
    // The palette.
    public static final int RED = 0;
    public static final int GREEN = 1;
    public static final int BLUE = 2;
    public static final int RUST = 3;
    public static final int SLATE = 4;
    public static final int FOREGROUND = 0xFFFF;
    private static final List<Long> BGRA = List.of(0x0000FFFFL, 0x00FF00FFL, 0xFF0000FFL, 0x3366CCFFL, 0x996633FFL);

    // How gradients go on.
    public static final int PAD = 0;
    public static final int REPEAT = 1;
    public static final int REFLECT = 2;

    public final TestFont font = new TestFont();

    // Outlines, by how much of the em they cover.
    public final int whole = font.rect(0, 0, 1000, 1000);
    public final int leftHalf = font.rect(0, 0, 500, 1000);
    public final int lowerHalf = font.rect(0, 0, 1000, 500);

    private final List<Object> glyphs = new ArrayList<>();
    private final List<Object> layers = new ArrayList<>();
    private final List<Object> clipBoxes = new ArrayList<>();
    private final List<Object> oldGlyphs = new ArrayList<>();
    private final List<Object> oldLayers = new ArrayList<>();
    private Object variations = 0L;

    /** Gives a character a glyph of version 1, and returns its id. */
    public int add(int character, byte[] paint) {
        int id = font.map(character, font.blank());
        glyphs.add(List.of(id, at32(paint)));
        return id;
    }

    /** Gives a character a glyph of version 0, from pairs of an outline and a colour. */
    public void addVersion0(int character, int... outlinesAndColors) {
        oldGlyphs.add(List.of(font.map(character, font.blank()), oldLayers.size() / 2, outlinesAndColors.length / 2));
        Arrays.stream(outlinesAndColors).forEach(oldLayers::add);
    }

    public void clip(int glyph, int xMin, int yMin, int xMax, int yMax) {
        clipBoxes.add(List.of(glyph, glyph, at24((byte) 1, xMin, yMin, xMax, yMax)));
    }

    public byte[] layers(byte[]... paints) {
        byte[] paint = struct((byte) 1, (byte) paints.length, (long) layers.size());
        Arrays.stream(paints).forEach(layer -> layers.add(at32(layer)));
        return paint;
    }

    /** Adds an axis, "FADE", from 0 to 1, and returns a colour that is half as opaque at its end. */
    public byte[] fading(int color) {
        font.table("fvar", 1, 0, 16, 2, 1, 20, 0, 8, "FADE", 0L, 0L, 1L << 16, 0, 256);
        font.table("gvar", 1, 0, 1, 0, 0L, 0, 0, 0L, 0);
        variations = at32(1, at32(1, 1, 0.0, 1.0, 1.0), 1, at32(1, 1, 1, 0, -0.5));
        return struct((byte) 3, color, 1.0, 0L);
    }

    /** Returns the font with its tables as they stand. */
    public TestFont build() {
        return font.table("CPAL", 0, BGRA.size(), 1, BGRA.size(), at32(BGRA), 0).table("COLR", table());
    }

    public byte[] table() {
        return struct(
                List.of(1, oldGlyphs.size(), at32(oldGlyphs), at32(oldLayers), oldLayers.size() / 2),
                at32((long) glyphs.size(), glyphs),
                at32((long) layers.size(), layers),
                at32((byte) 1, (long) clipBoxes.size(), clipBoxes),
                0L,
                variations);
    }

    public static byte[] solid(int color, double alpha) {
        return struct((byte) 2, color, alpha);
    }

    public static byte[] shape(int outline, byte[] paint) {
        return struct((byte) 10, at24(paint), outline);
    }

    public static byte[] shape(int outline, int color) {
        return shape(outline, solid(color, 1));
    }

    public static byte[] colorGlyph(int id) {
        return struct((byte) 11, id);
    }

    /** Returns a paint of some format that has one child, such as a transform, or a gradient and its colours. */
    public static byte[] paint(int format, byte[] child, Object... fields) {
        return struct((byte) format, at24(child), List.of(fields));
    }

    /** Returns colours that run from red to blue. The stops are out of order, as the format allows. */
    public static byte[] redToBlue(int extend, double from, double to) {
        return struct((byte) extend, 2, to, BLUE, 1.0, from, RED, 1.0);
    }

    public static byte[] composite(byte[] source, int mode, byte[] backdrop) {
        return struct((byte) 32, at24(source), (byte) mode, at24(backdrop));
    }
}
