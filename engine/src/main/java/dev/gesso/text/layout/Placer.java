package dev.gesso.text.layout;

import dev.gesso.font.internal.FontMetrics;
import dev.gesso.text.internal.shaping.Glyphs;
import dev.gesso.texture.Sprite;

/** The last stage: aligns lines in the box, orders their pieces from left to right, and writes what is to be drawn. */
final class Placer {
    private final Lines lines;
    private final VisualOrder order = new VisualOrder();

    /** The factor from the format's size to the size that is drawn. */
    private double zoom;

    /** Of the line that is being placed. */
    private double baseline;

    Placer(Lines lines) {
        this.lines = lines;
    }

    /** Places the {@link Lines} of a text. */
    void run(Source text, float boxWidth, float boxHeight, float size, PlacedText placed) {
        TextAnchor alignment = text.format.alignment();
        zoom = lines.scale;
        double top = begin(alignment, lines.width() * zoom, lines.height() * zoom, boxWidth, boxHeight, size, placed);
        for (int i = 0; i < lines.countWithHidden(); i++) {
            Line line = lines.get(i);
            line.left = (boxWidth - line.width * zoom) * alignment.x();
            line.baseline = top - line.depth * zoom;
            place(text, line, placed);
        }
    }

    /** Places a text that {@linkplain LineBreaker#isOneLine is one line}. */
    void placeOneLine(Source text, float boxWidth, float boxHeight, PlacedText placed) {
        TextAnchor alignment = text.format.alignment();
        Item item = text.items.get(0);
        zoom = 1;
        double top = begin(alignment, item.width, item.height(), boxWidth, boxHeight, item.size, placed);
        baseline = top - item.metrics.ascent() * item.size;
        double left = (boxWidth - item.width) * alignment.x();
        placeGlyphs(text, item, 0, item.endGlyph, false, left, left + item.width, placed);
    }

    /** Empties the result, sets its bounds, and returns their top. */
    private static double begin(
            TextAnchor alignment,
            double width,
            double height,
            float boxWidth,
            float boxHeight,
            float size,
            PlacedText placed) {
        double left = (boxWidth - width) * alignment.x();
        double bottom = (boxHeight - height) * alignment.y();
        placed.clear(size);
        placed.bounds().set((float) left, (float) bottom, (float) (left + width), (float) (bottom + height));
        return bottom + height;
    }

    private void place(Source text, Line line, PlacedText placed) {
        int[] reordered = line.maxLevel == 0 ? null : order.of(line, lines.pieces);
        baseline = line.baseline;
        double pen = line.left;
        for (int i = line.firstPiece; i < line.endPiece; i++) {
            Piece piece = lines.pieces.get(reordered == null ? i : reordered[i - line.firstPiece]);
            Item item = text.items.get(piece.item);
            piece.left = pen;
            pen += piece.width * zoom;
            if (item.kind == Item.Kind.GLYPHS) {
                placeGlyphs(
                        text, item, piece.firstGlyph, piece.endGlyph, piece.isRightToLeft(), piece.left, pen, placed);
            } else {
                placeObject(text, item, piece, pen, placed);
            }
        }
    }

    /** Places a range of an item's glyphs from left to right, a span at a time. */
    private void placeGlyphs(
            Source text,
            Item item,
            int firstGlyph,
            int endGlyph,
            boolean backwards,
            double left,
            double right,
            PlacedText placed) {
        Glyphs glyphs = text.glyphs;
        Spans spans = text.spans;
        double scale = item.scale * zoom;
        // From right to left, a glyph's kerning lies before it, and that of the last was cut off.
        double pen = backwards && firstGlyph < endGlyph ? left - glyphs.kerning(endGlyph - 1) * scale : left;
        double spanLeft = left;
        for (int first = firstGlyph, end = endGlyph; first < end; ) {
            int span = 0;
            int from = first;
            int to = end;
            if (spans.count() > 1) {
                span = spans.at(glyphs.cluster(backwards ? end - 1 : first));
                from = backwards ? glyphs.firstFrom(first, end, spans.start(span)) : first;
                to = backwards ? end : glyphs.firstFrom(first, end, spans.end(span));
            }
            placed.beginRun(item.font, (float) (item.size * zoom), spans.color(span), (float) baseline);
            pen += placed.add(glyphs, from, to, backwards, pen + item.spacing / 2 * scale, scale);
            first = backwards ? first : to;
            end = backwards ? from : end;
            if (spans.has(span, Spans.UNDERLINE)) {
                underline(item, spans.color(span), spanLeft, first < end ? pen : right, placed);
            }
            spanLeft = pen;
        }
    }

    /** Places a tab, a hidden character or a sprite, which is centred between the font's ascent and descent. */
    private void placeObject(Source text, Item item, Piece piece, double right, PlacedText placed) {
        int span = text.spans.at(piece.start);
        if (text.spans.has(span, Spans.UNDERLINE)) {
            underline(item, text.spans.color(span), piece.left, right, placed);
        }
        Sprite sprite = text.spans.sprite(span);
        if (sprite != null) {
            FontMetrics metrics = item.primary;
            double size = item.size * zoom;
            double bottom = baseline + (metrics.ascent() - metrics.descent() - 1) * size / 2;
            TextRect rect = placed.sprites.add();
            rect.set((float) piece.left, (float) bottom, (float) right, (float) (bottom + size));
            rect.sprite = sprite;
            rect.color = text.spans.color(span);
        }
    }

    private void underline(Item item, long color, double left, double right, PlacedText placed) {
        if (right <= left) {
            return;
        }
        double size = item.size * zoom;
        float top = (float) (baseline + item.primary.underlineTop() * size);
        float bottom = (float) (top - item.primary.underlineThickness() * size);
        TextRect last = placed.underlines.size() == 0 ? null : placed.underlines.last();
        if (last != null
                && last.yMax() == top
                && last.yMin() == bottom
                && last.color == color
                && Math.abs(last.xMax() - left) < LineBreaker.SLACK) {
            last.set(last.xMin(), bottom, (float) right, top);
        } else {
            placed.underlines.add().set((float) left, bottom, (float) right, top).color = color;
        }
    }
}
