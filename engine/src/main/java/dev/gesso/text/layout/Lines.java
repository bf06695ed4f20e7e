package dev.gesso.text.layout;

import dev.gesso.text.layout.Item.Kind;

/** The lines of a text with their pieces. It sets the characters that it is given on a line, and measures the result. */
final class Lines {
    /** What follows the characters of a line. */
    enum Ending {
        NONE,
        HYPHEN,
        ELLIPSIS
    }

    private static final float TAB_EMS = 2;

    final Pool<Piece> pieces = new Pool<>(Piece::new);

    /** The factor from the format's size to the size that is drawn, which differs with best fit. */
    double scale;

    private final Pool<Line> lines = new Pool<>(Line::new);
    private final Shaper shaper;
    private boolean lastIsHidden;

    Lines(Shaper shaper) {
        this.shaper = shaper;
    }

    /** Returns the advance of a tab that starts so far into a line. */
    static double tabAdvance(Source text, double pen) {
        double stop = TAB_EMS * text.format.size();
        return (Math.floor((pen + LineBreaker.SLACK) / stop) + 1) * stop - pen;
    }

    int count() {
        return lines.size() - (lastIsHidden ? 1 : 0);
    }

    int countWithHidden() {
        return lines.size();
    }

    Line get(int index) {
        return lines.get(index);
    }

    Line last() {
        return get(count() - 1);
    }

    double width() {
        double widest = 0;
        for (int i = 0; i < count(); i++) {
            widest = Math.max(widest, get(i).width);
        }
        return widest;
    }

    double height() {
        return last().depth + last().descent;
    }

    /** Also drops the items and glyphs that the text's last lines added to it. */
    void clear(Source text) {
        lastIsHidden = false;
        lines.truncate(0);
        pieces.truncate(0);
        text.items.truncate(text.textItems);
        text.glyphs.truncate(text.items.last().endGlyph);
    }

    /** Adds a line that starts in an item, and for now ends with its paragraph. */
    Line add(Source text, int item, int paragraphStart, int start) {
        Item first = text.items.get(item);
        Line line = lines.add();
        line.paragraphStart = paragraphStart;
        line.paragraphEnd = first.paragraphEnd;
        line.level = first.paragraphLevel;
        line.start = start;
        line.end = first.paragraphEnd;
        line.firstItem = item;
        line.firstPiece = pieces.size();
        line.itemsBefore = text.items.size();
        line.glyphsBefore = text.glyphs.count();
        return line;
    }

    void removeLast() {
        lines.truncate(count() - 1);
    }

    /** Leaves the last line, which is empty, out of the text's measures, but keeps it as a place for the caret. */
    void hideLast() {
        lastIsHidden = true;
    }

    /** Makes the last line show its characters up to an index, in place of what it showed. */
    void setLast(Source text, Line line, int visibleEnd, Ending ending) {
        pieces.truncate(line.firstPiece);
        text.items.truncate(line.itemsBefore);
        text.glyphs.truncate(line.glyphsBefore);
        line.visibleEnd = visibleEnd;
        line.maxLevel = 0;
        line.width = 0;
        line.ascent = 0;
        line.descent = 0;
        line.gap = 0;
        for (int i = line.start, index = line.firstItem; i < visibleEnd; index++) {
            Item item = text.items.get(index);
            Piece piece = addPiece(line, index, item, item.level, i, Math.min(item.end, visibleEnd));
            if (piece.start != item.start || piece.end != item.end) {
                shaper.fill(text, item, piece);
            } else if (item.kind == Kind.TAB) {
                piece.width = tabAdvance(text, line.width);
            }
            line.width += piece.width;
            i = piece.end;
        }
        if (ending != Ending.NONE) {
            addMark(text, line, ending);
        }
        line.endPiece = pieces.size();
        if (line.endPiece == line.firstPiece) {
            Item item = text.items.get(line.firstItem);
            line.include(item.primary, item.size);
        }
        line.depth = line.ascent;
        if (lines.size() > 1) {
            Line above = get(lines.size() - 2);
            line.depth = above.depth + (above.descent + above.gap + line.ascent) * text.format.lineSpacing();
        }
    }

    /** Returns the width of an ellipsis after the last line's characters up to an index. That line must then be set again. */
    double ellipsisWidth(Source text, Line line, int visibleEnd) {
        return shaper.addMark(text, true, Math.max(line.start, visibleEnd - 1)).width;
    }

    private void addMark(Source text, Line line, Ending ending) {
        boolean followsPiece = ending == Ending.HYPHEN && pieces.size() > line.firstPiece;
        int level = followsPiece ? pieces.last().level : line.level;
        Item mark = shaper.addMark(text, ending == Ending.ELLIPSIS, Math.max(line.start, line.visibleEnd - 1));
        addPiece(line, text.items.size() - 1, mark, level, line.visibleEnd, line.visibleEnd);
        line.width += mark.width;
    }

    /** Adds a piece with all of an item's glyphs. */
    @SuppressWarnings("ReferenceEquality") // The same measures need not be included twice.
    private Piece addPiece(Line line, int index, Item item, int level, int start, int end) {
        Piece piece = pieces.add();
        piece.item = index;
        piece.level = level;
        piece.start = start;
        piece.end = end;
        piece.firstGlyph = item.firstGlyph;
        piece.endGlyph = item.endGlyph;
        piece.width = item.width;
        line.maxLevel = Math.max(line.maxLevel, level);
        line.include(item.primary, item.size);
        if (item.metrics != item.primary) {
            line.include(item.metrics, item.size);
        }
        return piece;
    }
}
