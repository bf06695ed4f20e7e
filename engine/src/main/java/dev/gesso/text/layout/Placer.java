package dev.gesso.text.layout;

import dev.gesso.font.internal.FontMetrics;
import dev.gesso.texture.Sprite;

/** The last stage: aligns lines in the box, orders their pieces from left to right, and writes what is to be drawn. */
record Placer(Source source, Shaper shaper, Lines lines) {
    void run(float boxWidth, float boxHeight, float size, PlacedText placed) {
        TextAnchor alignment = source.format.alignment();
        double height = lines.height() * lines.scale;
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = (boxHeight - height) * alignment.y();
        placed.clear(size);
        for (int i = 0; i < lines.countWithHidden(); i++) {
            Line line = lines.get(i);
            line.left = (boxWidth - line.width * lines.scale) * alignment.x();
            line.baseline = bottom + height - line.depth * lines.scale;
            place(line, placed);
            if (i < lines.count()) {
                left = Math.min(left, line.left);
                right = Math.max(right, line.left + line.width * lines.scale);
            }
        }
        placed.bounds().set((float) left, (float) bottom, (float) right, (float) (bottom + height));
    }

    private void place(Line line, PlacedText placed) {
        int count = line.endPiece - line.firstPiece;
        int[] order = hasLevels(line) ? visualOrder(line, count) : null;
        double pen = line.left;
        for (int i = 0; i < count; i++) {
            Piece piece = lines.pieces.get(line.firstPiece + (order == null ? i : order[i]));
            piece.left = pen;
            pen += piece.width * lines.scale;
            if (piece.item.kind == Item.Kind.GLYPHS) {
                placeGlyphs(line, piece, placed);
            } else {
                placeObject(line, piece, pen, placed);
            }
        }
    }

    private boolean hasLevels(Line line) {
        for (int i = line.firstPiece; i < line.endPiece; i++) {
            if (lines.pieces.get(i).item.level != 0) {
                return true;
            }
        }
        return false;
    }

    private int[] visualOrder(Line line, int count) {
        byte[] levels = new byte[count];
        for (int i = 0; i < count; i++) {
            levels[i] = (byte) lines.pieces.get(line.firstPiece + i).item.level;
        }
        return source.unicode().visualOrder(levels);
    }

    private void placeGlyphs(Line line, Piece piece, PlacedText placed) {
        Item item = piece.item;
        int count = piece.endGlyph - piece.firstGlyph;
        placed.reserve(placed.glyphCount() + count);
        float size = (float) (item.size * lines.scale);
        double pen = piece.left;
        for (int i = 0; i < count; i++) {
            int glyph = item.isRightToLeft() ? piece.endGlyph - 1 - i : piece.firstGlyph + i;
            TextStyle style = source.style(shaper.clusters[glyph]);
            int slot = placed.glyphCount();
            placed.glyphIds()[slot] = shaper.ids[glyph];
            placed.glyphXs()[slot] = (float) (pen + shaper.offsetsX[glyph] * lines.scale);
            placed.glyphYs()[slot] = (float) (line.baseline + shaper.offsetsY[glyph] * lines.scale);
            placed.extend(1, item.font, size, style, (float) line.baseline);
            placed.run(placed.runCount() - 1).level &= shaper.offsetsY[glyph] == 0;
            double next = pen + shaper.advances[glyph] * lines.scale;
            underline(line, item, style, pen, next, placed);
            pen = next;
        }
    }

    /** Places a tab, a hidden character or a sprite, which is centred between the font's ascent and descent. */
    private void placeObject(Line line, Piece piece, double right, PlacedText placed) {
        TextStyle style = source.style(piece.start);
        underline(line, piece.item, style, piece.left, right, placed);
        Sprite sprite = source.sprite(piece.start);
        if (sprite != null) {
            FontMetrics metrics = piece.item.primary;
            double size = piece.item.size * lines.scale;
            double bottom = line.baseline + (metrics.ascent() - metrics.descent() - 1) * size / 2;
            TextRect rect = placed.sprites.add();
            rect.set((float) piece.left, (float) bottom, (float) right, (float) (bottom + size));
            rect.sprite = sprite;
            rect.style = style;
        }
    }

    private void underline(Line line, Item item, TextStyle style, double left, double right, PlacedText placed) {
        if (!style.underline() || right <= left) {
            return;
        }
        double size = item.size * lines.scale;
        float top = (float) (line.baseline + item.primary.underlineTop() * size);
        float bottom = (float) (top - item.primary.underlineThickness() * size);
        TextRect last = placed.underlines.size() == 0 ? null : placed.underlines.last();
        if (last != null
                && last.yMax() == top
                && last.style.equals(style)
                && Math.abs(last.xMax() - left) < LineBreaker.SLACK) {
            last.set(last.xMin(), bottom, (float) right, top);
        } else {
            placed.underlines.add().set((float) left, bottom, (float) right, top).style = style;
        }
    }
}
