package dev.gesso.text.layout;

import dev.gesso.text.layout.CaretLine.Stretch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Maps between the indices of a laid-out text and points of its box. It never changes, so it can be kept.
 *
 * <p>Indices count UTF-16 characters, from 0 to the length. One inside a grapheme stands for that grapheme's start, and
 * only grapheme boundaries are returned. Where two directions meet, the caret keeps to the side of the enclosing text.
 */
public final class Carets {
    private final int length;
    private final BitSet graphemes;
    private final List<CaretLine> lines;
    private final float[] caretXs;

    /** Copies what it needs from the stages of a layout. */
    Carets(Source text, Lines placedLines) {
        length = text.length;
        graphemes = new BitSet(length + 1);
        for (int i = 0; i <= length; i++) {
            graphemes.set(i, text.isGraphemeStart(i));
        }
        CaretLine.Reader reader = new CaretLine.Reader(text, placedLines);
        lines = new ArrayList<>(placedLines.countWithHidden());
        for (int i = 0; i < placedLines.countWithHidden(); i++) {
            lines.add(reader.read(placedLines.get(i)));
        }
        caretXs = reader.caretXs;
    }

    /** Returns the number of lines that are shown, which is at least 1. The empty one after a final line break counts, fit or not. */
    public int lineCount() {
        return lines.size();
    }

    /** Returns the index at which a line starts. */
    public int lineStart(int line) {
        return lines.get(line).start();
    }

    /** Returns the index at which a line ends: before its line break, or where the next starts if it wraps. */
    public int lineEnd(int line) {
        return lines.get(line).end();
    }

    /** Returns the width of what a line shows. */
    public float lineWidth(int line) {
        return lines.get(line).width();
    }

    /** Returns the y of a line's baseline. */
    public float baseline(int line) {
        return lines.get(line).baseline();
    }

    /** Returns the line of an index. Where a line wraps, that is the lower of the two. */
    public int lineOf(int index) {
        Objects.checkIndex(index, length + 1);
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
        while (line + 1 < lineCount()
                && y < (lines.get(line).bottom() + lines.get(line + 1).top()) / 2) {
            line++;
        }
        return line;
    }

    /** Returns the boundary after the grapheme at an index, or the length at the end. */
    public int next(int index) {
        return Objects.checkIndex(index, length + 1) == length ? index : graphemes.nextSetBit(index + 1);
    }

    /** Returns the boundary before an index, or 0 at the start. */
    public int previous(int index) {
        return Objects.checkIndex(index, length + 1) == 0 ? 0 : graphemes.previousSetBit(index - 1);
    }

    /** Returns the caret at an index, as high as its line and of no width. */
    public TextRect caret(int index) {
        return caret(index, lineOf(index));
    }

    /** Returns the caret nearest to an index on a given line, which can show it at the end of a line that wraps. */
    public TextRect caret(int index, int line) {
        CaretLine chosen = lines.get(line);
        float x = xOf(chosen, graphemes.previousSetBit(Math.max(chosen.start(), Math.min(chosen.visibleEnd(), index))));
        return new TextRect().set(x, chosen.bottom(), x, chosen.top());
    }

    /** Returns the index whose caret is nearest to a point, on the line that {@link #lineAt} gives. */
    public int indexAt(float x, float y) {
        CaretLine line = lines.get(lineAt(y));
        int nearest = line.start();
        for (int i = line.start(); i < line.visibleEnd(); ) {
            i = next(i);
            if (Math.abs((double) xOf(line, i) - x) < Math.abs((double) xOf(line, nearest) - x)) {
                nearest = i;
            }
        }
        return nearest;
    }

    /** Reports the rectangles that cover the text between two indices, in either order. */
    public void selection(int from, int to, Consumer<TextRect> action) {
        int firstLine = lineOf(Math.min(from, to));
        int lastLine = lineOf(Math.max(from, to));
        int start = graphemes.previousSetBit(Math.min(from, to));
        int end = graphemes.previousSetBit(Math.max(from, to));
        for (CaretLine line : lines.subList(firstLine, lastLine + 1)) {
            for (Stretch stretch : line.stretches()) {
                if (Math.max(start, stretch.start()) < Math.min(end, stretch.end())) {
                    float one = start <= stretch.start() ? stretch.startX() : caretXs[start];
                    float other = end >= stretch.end() ? stretch.endX() : caretXs[end];
                    action.accept(
                            new TextRect().set(Math.min(one, other), line.bottom(), Math.max(one, other), line.top()));
                }
            }
        }
    }

    private float xOf(CaretLine line, int index) {
        return index == line.visibleEnd() ? line.endX() : caretXs[index];
    }
}
