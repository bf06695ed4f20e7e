package dev.gesso.text.layout;

import dev.gesso.font.internal.Face;

/** The lines of a text with their pieces. It sets the characters that it is given on a line, and measures the result. */
final class Lines {
    /** What follows the characters of a line. */
    enum Ending {
        NONE,
        HYPHEN,
        ELLIPSIS
    }

    private static final float TAB_EMS = 2;

    final Source source;
    final Shaper shaper;
    final Pool<Piece> pieces = new Pool<>(Piece::new);

    /** The factor from the format's size to the size that is drawn, which differs with best fit. */
    double scale;

    private final Pool<Line> lines = new Pool<>(Line::new);
    private final Pool<Item> marks = new Pool<>(Item::new);
    private final Itemizer itemizer;
    private boolean lastIsHidden;

    Lines(Source source, Itemizer itemizer, Shaper shaper) {
        this.source = source;
        this.itemizer = itemizer;
        this.shaper = shaper;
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

    void clear() {
        lastIsHidden = false;
        lines.truncate(0);
        pieces.truncate(0);
        marks.truncate(0);
        shaper.forgetLines();
    }

    Line add(Paragraph paragraph, int start) {
        Line line = lines.add();
        line.paragraph = paragraph;
        line.start = start;
        line.end = paragraph.end;
        line.firstPiece = pieces.size();
        return line;
    }

    void removeLast() {
        lines.truncate(count() - 1);
    }

    /** Leaves the last line, which is empty, out of the text's measures, but keeps it as a place for the caret. */
    void hideLast() {
        lastIsHidden = true;
    }

    /** Returns the advance of a grapheme in its unbroken paragraph, when it starts so far into a line. */
    double advance(int index, double pen) {
        if (source.chars[index] != '\t') {
            return shaper.graphemeAdvances[index];
        }
        double stop = TAB_EMS * source.format.size();
        return (Math.floor((pen + LineBreaker.SLACK) / stop) + 1) * stop - pen;
    }

    /** Makes the last line show its characters up to an index, in place of what it showed. */
    void setLast(int visibleEnd, Ending ending) {
        Line line = last();
        pieces.truncate(line.firstPiece);
        line.visibleEnd = visibleEnd;
        line.width = 0;
        line.ascent = 0;
        line.descent = 0;
        line.gap = 0;
        for (int i = line.start; i < visibleEnd; ) {
            Item item = itemizer.itemAt(i);
            Piece piece = addPiece(line, item, i, Math.min(item.end, visibleEnd));
            shaper.fill(piece);
            if (item.kind != Item.Kind.GLYPHS) {
                piece.width = advance(i, line.width);
            }
            line.width += piece.width;
            i = piece.end;
        }
        if (ending != Ending.NONE) {
            int styleIndex = Math.max(line.start, visibleEnd - 1);
            int level = ending == Ending.HYPHEN ? itemizer.itemAt(styleIndex).level : line.paragraph.level;
            Item mark = itemizer.describeMark(marks.add(), ending == Ending.ELLIPSIS, styleIndex, level);
            Piece piece = addPiece(line, mark, visibleEnd, visibleEnd);
            shaper.fillMark(piece, styleIndex);
            line.width += piece.width;
        }
        line.endPiece = pieces.size();
        if (line.endPiece == line.firstPiece) {
            TextStyle style = source.style(line.start);
            line.include(Face.of(source.fonts(style).get(0).font()).metrics(source.size(style)), source.size(style));
        }
        line.depth = line.ascent;
        if (count() > 1) {
            Line above = get(count() - 2);
            line.depth = above.depth + (above.descent + above.gap + line.ascent) * source.format.lineSpacing();
        }
    }

    private Piece addPiece(Line line, Item item, int start, int end) {
        Piece piece = pieces.add();
        piece.item = item;
        piece.start = start;
        piece.end = end;
        line.include(item.primary, item.size);
        line.include(item.face().metrics(item.size), item.size);
        return piece;
    }
}
