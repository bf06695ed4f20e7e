package dev.gesso.text.layout;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Maps between the indices of a laid-out text and points of its box. It belongs to a {@link TextLayout} and holds until
 * that one next lays out or measures.
 *
 * <p>Indices count UTF-16 characters, from 0 to the length. One inside a grapheme stands for that grapheme's start, and
 * only grapheme boundaries are returned. Where two directions meet, the caret keeps to the side of the enclosing text.
 */
public final class Carets {
    private final Source source;
    private final Shaper shaper;
    private final Lines lines;
    private final Placer placer;
    private final TextRect rect = new TextRect();

    // By character, for the line last measured.
    private float[] advances = new float[0];
    private float[] caretXs = new float[0];

    Carets(Source source, Shaper shaper, Lines lines, Placer placer) {
        this.source = source;
        this.shaper = shaper;
        this.lines = lines;
        this.placer = placer;
    }

    /** Returns the number of lines that are shown, which is at least 1. The empty one after a final line break counts, fit or not. */
    public int lineCount() {
        return lines.countWithHidden();
    }

    /** Returns the index at which a line starts. */
    public int lineStart(int line) {
        return lines.get(line).start;
    }

    /** Returns the index at which a line ends: before its line break, or where the next starts if it wraps. */
    public int lineEnd(int line) {
        return lines.get(line).end;
    }

    /** Returns the width of what a line shows. */
    public float lineWidth(int line) {
        return (float) (lines.get(line).width * placer.scale());
    }

    /** Returns the y of a line's baseline. */
    public float baseline(int line) {
        return (float) lines.get(line).baseline;
    }

    /** Returns the line of an index. Where a line wraps, that is the lower of the two. */
    public int lineOf(int index) {
        Objects.checkIndex(index, source.length + 1);
        int low = 0;
        int high = lineCount() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (lineStart(middle) <= index) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Returns the line nearest to a height. */
    public int lineAt(float y) {
        int line = 0;
        while (line + 1 < lineCount() && y < (bottom(lines.get(line)) + top(lines.get(line + 1))) / 2) {
            line++;
        }
        return line;
    }

    /** Returns the boundary after the grapheme at an index, or the length at the end. */
    public int next(int index) {
        return Objects.checkIndex(index, source.length + 1) == source.length ? index : source.nextGrapheme(index);
    }

    /** Returns the boundary before an index, or 0 at the start. */
    public int previous(int index) {
        return Objects.checkIndex(index, source.length + 1) == 0 ? 0 : source.graphemeStart(index - 1);
    }

    /** Returns the caret at an index, as high as its line and of no width. The next query overwrites it. */
    public TextRect caret(int index) {
        return caret(index, lineOf(index));
    }

    /** Returns the caret nearest to an index on a given line, which can show it at the end of a line that wraps. */
    public TextRect caret(int index, int line) {
        Line chosen = measure(line);
        float x = caretXs[source.graphemeStart(Math.max(chosen.start, Math.min(chosen.visibleEnd, index)))];
        return rect.set(x, bottom(chosen), x, top(chosen));
    }

    /** Returns the index whose caret is nearest to a point, on the line that {@link #lineAt} gives. */
    public int indexAt(float x, float y) {
        Line line = measure(lineAt(y));
        int nearest = line.start;
        for (int i = line.start; i < line.visibleEnd; ) {
            i = source.nextGrapheme(i);
            if (Math.abs((double) caretXs[i] - x) < Math.abs((double) caretXs[nearest] - x)) {
                nearest = i;
            }
        }
        return nearest;
    }

    /** Reports the rectangles that cover the text between two indices, in either order. Each overwrites the last. */
    public void selection(int from, int to, Consumer<TextRect> action) {
        int firstLine = lineOf(Math.min(from, to));
        int lastLine = lineOf(Math.max(from, to));
        int start = source.graphemeStart(Math.min(from, to));
        int end = source.graphemeStart(Math.max(from, to));
        for (int index = firstLine; index <= lastLine; index++) {
            Line line = measure(index);
            for (int p = line.firstPiece; p < line.endPiece; p++) {
                Piece piece = lines.piece(p);
                if (Math.max(start, piece.start) < Math.min(end, piece.end)) {
                    float one = edge(piece, distanceTo(piece, start));
                    float other = edge(piece, distanceTo(piece, end));
                    action.accept(rect.set(Math.min(one, other), bottom(line), Math.max(one, other), top(line)));
                }
            }
        }
    }

    /** Works out the advances and caret positions of one line. */
    private Line measure(int index) {
        Line line = lines.get(index);
        if (caretXs.length < source.chars.length) {
            caretXs = new float[source.chars.length];
            advances = new float[source.chars.length];
        }
        Arrays.fill(advances, line.start, line.visibleEnd, 0);
        int baseLevel = line.paragraph.level;
        float left = (float) line.left;
        float right = (float) (line.left + line.width * placer.scale());
        float lineEnd = baseLevel == 0 ? right : left;
        caretXs[line.start] = baseLevel == 0 ? left : right;
        int levelBefore = baseLevel;
        for (int p = line.firstPiece; p < line.endPiece; p++) {
            Piece piece = lines.piece(p);
            if (piece.start == piece.end) {
                lineEnd = edge(piece, 0);
                break;
            }
            if (piece.item.kind == Item.Kind.GLYPHS) {
                shaper.spread(piece.firstGlyph, piece.endGlyph, piece.end, advances);
            } else {
                advances[piece.start] = (float) piece.width;
            }
            if (piece.item.level <= levelBefore) {
                caretXs[piece.start] = edge(piece, 0);
            }
            double distance = 0;
            for (int i = piece.start; i < piece.end; ) {
                distance += advances[i];
                i = source.nextGrapheme(i);
                caretXs[i] = edge(piece, distance);
            }
            levelBefore = piece.item.level;
        }
        caretXs[line.visibleEnd] = lineEnd;
        return line;
    }

    private double distanceTo(Piece piece, int index) {
        double distance = 0;
        for (int i = piece.start; i < Math.min(index, piece.end); i++) {
            distance += advances[i];
        }
        return distance;
    }

    /** Returns the x that lies a distance into a piece, in its reading direction. */
    private float edge(Piece piece, double distance) {
        return (float) (piece.left + (piece.item.isRightToLeft() ? piece.width - distance : distance) * placer.scale());
    }

    private float top(Line line) {
        return (float) (line.baseline + line.ascent * placer.scale());
    }

    private float bottom(Line line) {
        return (float) (line.baseline - line.descent * placer.scale());
    }
}
