package dev.gesso.text.layout;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.font.internal.FontMetrics;
import dev.gesso.text.internal.shaping.ShapeCache;

/** The short cut past every stage for what most labels are: one unstyled line that the {@link ShapeCache} can shape. */
final class PlainLine {
    /** What {@link #place} returns for a text that needs the full stages. */
    static final float NOT_PLACED = Float.NEGATIVE_INFINITY;

    /** Longer text is hardly one line. The limit also keeps sums of font units exact in a float. */
    private static final int MAX_LENGTH = 256;

    private PlainLine() {}

    /** Lays out a text, and returns its width, which in a huge box is more exact than its bounds, or else {@link #NOT_PLACED}. */
    static float place(
            ShapeCache cache,
            char[] text,
            int length,
            TextFormat format,
            float boxWidth,
            float boxHeight,
            PlacedText placed) {
        if (length > MAX_LENGTH || format.direction() == TextDirection.RIGHT_TO_LEFT) {
            return NOT_PLACED;
        }
        StyledFont font = format.family().fonts(format.bold(), format.italic()).get(0);
        Face face = Face.of(font.font());
        placed.reserve(MAX_LENGTH);
        float[] xs = placed.glyphXs();
        float size = format.size();
        float scale = size / face.unitsPerEm;
        float spacing = format.letterSpacing() * size;
        float extra = spacing + Shaper.boldGrowth(font, size);
        // Extra room is added to each glyph, which is right only if each is one character.
        int units = cache.shape(face, text, length, spacing != 0 || extra != 0, placed.glyphIds(), xs);
        int count = cache.glyphCount;
        float width = units * scale + count * extra;
        boolean bounded = format.wrap() || format.overflow() != Overflow.VISIBLE;
        if (units == ShapeCache.NOT_PLAIN || (bounded && width > boxWidth + LineBreaker.SLACK)) {
            return NOT_PLACED;
        }

        if (extra < 0 && anyNarrowerThan(-extra / scale, xs, count, units)) {
            return NOT_PLACED;
        }
        FontMetrics metrics = face.metrics(size);
        float height = (metrics.ascent() + metrics.descent()) * size;
        float left = (boxWidth - width) * format.alignment().x();
        float bottom = (boxHeight - height) * format.alignment().y();
        float baseline = bottom + metrics.descent() * size;
        float[] ys = placed.glyphYs();
        float origin = left + spacing / 2;
        for (int i = 0; i < count; i++) {
            xs[i] = xs[i] * scale + origin;
            ys[i] = baseline;
            origin += extra;
        }
        placed.clear(size);
        if (count > 0) {
            placed.extend(count, font, size, TextStyle.PLAIN, baseline);
        }
        placed.bounds().set(left, bottom, left + width, bottom + height);
        return width;
    }

    private static boolean anyNarrowerThan(float least, float[] pens, int count, int end) {
        for (int i = 0; i < count; i++) {
            if ((i + 1 < count ? pens[i + 1] : end) - pens[i] < least) {
                return true;
            }
        }
        return false;
    }
}
