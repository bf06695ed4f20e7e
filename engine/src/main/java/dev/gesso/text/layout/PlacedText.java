package dev.gesso.text.layout;

import dev.gesso.font.StyledFont;
import dev.gesso.text.internal.shaping.Glyphs;
import java.util.Arrays;

/**
 * What to draw for a text, in UI units from the lower left of its box, with y up. It and its parts change only if you pass it
 * to a {@link TextLayout} as the destination. Its arrays are for reading, and may be longer than {@link #glyphCount()}.
 */
public final class PlacedText {
    /** The glyph id of a character that no font has. */
    public static final int MISSING_GLYPH = 0;

    /** The advance of a missing glyph, in ems, in a font whose own is blank. That leaves room to draw a box. */
    public static final float MISSING_BOX_ADVANCE = 0.6f;

    final Pool<TextRect> underlines = new Pool<>(TextRect::new);
    final Pool<TextRect> sprites = new Pool<>(TextRect::new);
    boolean truncated;

    private final Pool<GlyphRun> runs = new Pool<>(GlyphRun::new);
    private final TextRect bounds = new TextRect();
    private int[] ids = new int[64];
    private float[] xs = new float[64];
    private float[] ys = new float[64];
    private int glyphCount;
    private float size;

    /** Makes an empty one, for a layout to fill again and again without garbage. */
    public PlacedText() {}

    /** Returns how many glyphs there are, blank ones such as spaces included. */
    public int glyphCount() {
        return glyphCount;
    }

    /** Returns each glyph's id in the font of its run. Glyphs go line by line, from left to right. */
    public int[] glyphIds() {
        return ids;
    }

    /** Returns the x of each glyph's origin. */
    public float[] glyphXs() {
        return xs;
    }

    /** Returns the y of each glyph's origin: its baseline, unless the font raises or lowers it. */
    public float[] glyphYs() {
        return ys;
    }

    /** Returns how many runs the glyphs fall into. */
    public int runCount() {
        return runs.size();
    }

    /** Returns a run. They are in the order of their glyphs. */
    public GlyphRun run(int index) {
        return runs.get(index);
    }

    /** Returns how many strokes there are under the text. */
    public int underlineCount() {
        return underlines.size();
    }

    /** Returns the rectangle to fill for an underline. */
    public TextRect underline(int index) {
        return underlines.get(index);
    }

    /** Returns how many inline sprites there are. */
    public int spriteCount() {
        return sprites.size();
    }

    /** Returns an inline sprite and where it lies. */
    public TextRect sprite(int index) {
        return sprites.get(index);
    }

    /** Returns the rectangle around the lines, by their advances, ascents and descents. Ink may reach beyond it. */
    public TextRect bounds() {
        return bounds;
    }

    /** Returns the format's size, or the one that best fit chose. */
    public float size() {
        return size;
    }

    /** Returns whether text was dropped because it did not fit. */
    public boolean isTruncated() {
        return truncated;
    }

    void clear(float size) {
        this.size = size;
        glyphCount = 0;
        runs.truncate(0);
        underlines.truncate(0);
        sprites.truncate(0);
        truncated = false;
    }

    /** Has the next glyphs start a run, unless they can continue the last. */
    void beginRun(StyledFont font, float size, long color, float baseline) {
        if (runs.size() == 0 || !runs.last().matches(font, size, color, baseline)) {
            runs.add().begin(font, size, color, baseline, glyphCount);
        }
    }

    /**
     * Adds a range of shaped glyphs to the last run, and returns their width.
     *
     * @param backwards whether they read from right to left
     * @param scale UI units to a font unit
     */
    double add(Glyphs glyphs, int from, int to, boolean backwards, double left, double scale) {
        GlyphRun run = runs.last();
        int first = glyphCount;
        glyphCount += to - from;
        run.end = glyphCount;
        if (glyphCount > ids.length) {
            grow();
        }
        double units = backwards
                ? writeBackwards(glyphs, from, to, first, left, scale, run.baseline())
                : write(glyphs, from, to, first, left, scale, run.baseline());
        for (int glyph = from; glyph < to && glyphs.hasOffsetsFrom(glyph); glyph++) {
            int i = first + (backwards ? to - 1 - glyph : glyph - from);
            xs[i] += (float) (glyphs.offsetX(glyph) * scale);
            ys[i] += (float) (glyphs.offsetY(glyph) * scale);
            run.level &= glyphs.offsetY(glyph) == 0;
        }
        return units * scale;
    }

    private double write(Glyphs glyphs, int from, int to, int first, double left, double scale, float y) {
        double pen = 0;
        for (int glyph = from, i = first; glyph != to; glyph++, i++) {
            ids[i] = glyphs.id(glyph);
            xs[i] = (float) (left + pen * scale);
            ys[i] = y;
            pen += glyphs.advance(glyph);
        }
        return pen;
    }

    private double writeBackwards(Glyphs glyphs, int from, int to, int first, double left, double scale, float y) {
        double pen = 0;
        for (int glyph = to - 1, i = first; glyph >= from; glyph--, i++) {
            ids[i] = glyphs.id(glyph);
            xs[i] = (float) (left + (pen + glyphs.kerning(glyph)) * scale);
            ys[i] = y;
            pen += glyphs.advance(glyph);
        }
        return pen;
    }

    private void grow() {
        int capacity = Math.max(glyphCount, 2 * ids.length);
        ids = Arrays.copyOf(ids, capacity);
        xs = Arrays.copyOf(xs, capacity);
        ys = Arrays.copyOf(ys, capacity);
    }
}
