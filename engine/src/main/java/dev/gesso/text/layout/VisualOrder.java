package dev.gesso.text.layout;

/** Orders a line's pieces from left to right, by rule L2 of Unicode's bidirectional algorithm. */
final class VisualOrder {
    private int[] order = {};

    /** Returns the indices of the line's pieces, in an array that may be longer, and holds until the next call. */
    int[] of(Line line, Pool<Piece> pieces) {
        int count = line.endPiece - line.firstPiece;
        if (order.length < count) {
            order = new int[2 * count];
        }
        for (int i = 0; i < count; i++) {
            order[i] = line.firstPiece + i;
        }
        for (int level = line.maxLevel; level > 0; level--) {
            for (int start = 0, end; start < count; start = end + 1) {
                end = start;
                while (end < count && pieces.get(order[end]).level >= level) {
                    end++;
                }
                reverse(start, end);
            }
        }
        return order;
    }

    private void reverse(int start, int end) {
        for (int i = start, j = end - 1; i < j; i++, j--) {
            int swapped = order[i];
            order[i] = order[j];
            order[j] = swapped;
        }
    }
}
