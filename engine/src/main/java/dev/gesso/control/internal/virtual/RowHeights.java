package dev.gesso.control.internal.virtual;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * The positive heights of a list's rows, and where each starts. They lie in chunks of running sums, and a cursor remembers the last
 * chunk used. So work near the view takes constant time, an edit rewrites one chunk, and a jump takes a step for each chunk.
 */
final class RowHeights {
    private static final int CHUNK = 256;

    /** Each holds where its rows end, from its own start: heights of 10, 30 and 5 are stored as 10, 40 and 45. None is empty. */
    private final List<double[]> chunks = new ArrayList<>();

    private int count;
    private double total;

    // The chunk that was last used, its first row, and where that row starts.
    private int cursor;
    private int cursorRow;
    private double cursorStart;

    /** Returns where a row starts, or for the count, where the last ends. */
    double start(int row) {
        if (row == count) {
            return total;
        }
        double[] ends = seek(row);
        return cursorStart + (row == cursorRow ? 0 : ends[row - cursorRow - 1]);
    }

    /** Returns the row at an offset, or the nearest to it. There must be one. */
    int rowAt(double offset) {
        assert count > 0;
        while (cursor > 0 && offset < cursorStart) {
            back();
        }
        while (cursor < chunks.size() - 1 && offset >= cursorStart + length(chunks.get(cursor))) {
            forward();
        }
        double[] ends = chunks.get(cursor);
        int found = Arrays.binarySearch(ends, offset - cursorStart);
        return cursorRow + Math.min(ends.length - 1, found < 0 ? ~found : found + 1);
    }

    double height(int row) {
        return height(seek(row), row - cursorRow);
    }

    void set(int row, double height) {
        double[] ends = seek(row);
        double growth = height - height(ends, row - cursorRow);
        for (int i = row - cursorRow; i < ends.length; i++) {
            ends[i] += growth;
        }
        total += growth;
    }

    /** Replaces some rows by others, whose heights are asked for by their new indices. If that throws, nothing has changed. */
    void splice(int index, int removed, int inserted, IntToDoubleFunction heightOf) {
        // Whole chunks are replaced, from the first that is touched to the last.
        if (count > 0) {
            seek(Math.min(index, count - 1));
        }
        int firstRow = cursorRow;
        int endChunk = cursor;
        int endRow = firstRow;
        double oldLength = 0;
        while (endChunk < chunks.size() && (endChunk == cursor || endRow < index + removed)) {
            endRow += chunks.get(endChunk).length;
            oldLength += length(chunks.get(endChunk++));
        }
        int rows = endRow - firstRow - removed + inserted;
        List<double[]> fresh = new ArrayList<>();
        double newLength = 0;
        int row = firstRow;
        for (int left = (rows + CHUNK - 1) / CHUNK; left > 0; left--) {
            double[] ends = new double[(firstRow + rows - row) / left];
            double end = 0;
            for (int i = 0; i < ends.length; i++, row++) {
                if (row < index) {
                    end += height(chunks.get(cursor), row - firstRow);
                } else if (row < index + inserted) {
                    end += heightOf.applyAsDouble(row);
                } else {
                    double[] last = chunks.get(endChunk - 1);
                    end += height(last, row - inserted + removed - (endRow - last.length));
                }
                ends[i] = end;
            }
            fresh.add(ends);
            newLength += end;
        }
        chunks.subList(cursor, endChunk).clear();
        chunks.addAll(cursor, fresh);
        count += inserted - removed;
        total = count == 0 ? 0 : total + newLength - oldLength;
        if (cursor > 0 && cursor == chunks.size()) {
            back();
        }
    }

    private double[] seek(int row) {
        while (row < cursorRow) {
            back();
        }
        while (row >= cursorRow + chunks.get(cursor).length) {
            forward();
        }
        return chunks.get(cursor);
    }

    private void back() {
        double[] ends = chunks.get(--cursor);
        cursorRow -= ends.length;
        cursorStart = cursor == 0 ? 0 : cursorStart - length(ends);
    }

    private void forward() {
        double[] ends = chunks.get(cursor++);
        cursorRow += ends.length;
        cursorStart += length(ends);
    }

    private static double length(double[] ends) {
        return ends[ends.length - 1];
    }

    private static double height(double[] ends, int i) {
        return i == 0 ? ends[0] : ends[i] - ends[i - 1];
    }
}
