package dev.gesso.text.layout;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.font.internal.FontMetrics;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The short cut past every stage for what most labels are: one unstyled line that a {@link PairTable} or {@link RecentLines} can shape. */
final class PlainLine {
    /** Longer text is hardly one line. The limit also keeps sums of font units exact in a float. */
    private static final int MAX_LENGTH = 256;

    private final ShapeBuffer buffer;
    private final Map<Face, PairTable> tables = new WeakHashMap<>();
    private final Map<Face, RecentLines> recentLines = new WeakHashMap<>();
    private @Nullable Face lastFace;
    private @Nullable PairTable lastTable;
    private float width;

    PlainLine(ShapeBuffer buffer) {
        this.buffer = buffer;
    }

    /** Lays out a text and returns true, or returns false if it needs the full stages. */
    boolean place(char[] text, int length, TextFormat format, float boxWidth, float boxHeight, PlacedText placed) {
        if (length > MAX_LENGTH || format.direction() == TextDirection.RIGHT_TO_LEFT) {
            return false;
        }
        StyledFont font = format.family().fonts(format.bold(), format.italic()).get(0);
        Face face = Face.of(font.font());
        placed.reserve(MAX_LENGTH);
        float[] xs = placed.glyphXs();
        int units = table(face).shape(face, text, length, placed.glyphIds(), xs);
        float size = format.size();
        float scale = size / face.unitsPerEm();
        float spacing = format.letterSpacing() * size;
        float extra = spacing + Shaper.boldGrowth(font, size);
        int count = length;
        // Extra room is added by cluster, and only the table's glyphs are sure to be one cluster each.
        if (units == PairTable.NOT_PLAIN && spacing == 0 && extra == 0) {
            RecentLines recent = recentLines(face, text, length);
            if (recent == null) {
                return false;
            }
            units = recent.shape(face, text, length, placed.glyphIds(), xs);
            count = recent.glyphCount();
        }
        width = units * scale + count * extra;
        boolean bounded = format.wrap() || format.overflow() != Overflow.VISIBLE;
        if (units == PairTable.NOT_PLAIN || (bounded && width > boxWidth + LineBreaker.SLACK)) {
            return false;
        }

        if (extra < 0 && anyNarrowerThan(-extra / scale, xs, count, units)) {
            return false;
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
        return true;
    }

    /** Returns the width of the text last placed, which its bounds round away in a huge box. */
    float width() {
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

    /** Returns a font's recent lines, or null if a text cannot be one of them. */
    private @Nullable RecentLines recentLines(Face face, char[] text, int length) {
        if (length > RecentLines.MAX_LENGTH || !table(face).covers(face, text, length)) {
            return null;
        }
        RecentLines recent = recentLines.get(face);
        if (recent == null) {
            recent = new RecentLines(buffer);
            recentLines.put(face, recent);
        }
        return recent;
    }

    private PairTable table(Face face) {
        PairTable table = face == lastFace ? lastTable : null;
        if (table == null) {
            table = tables.get(face);
            if (table == null) {
                table = new PairTable(face, buffer);
                tables.put(face, table);
            }
            lastFace = face;
            lastTable = table;
        }
        return table;
    }
}
