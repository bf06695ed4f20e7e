package dev.gesso.text.layout;

import java.util.ArrayList;
import java.util.List;

/**
 * What {@link Carets} keeps of a placed {@link Line}, in the units of the box.
 *
 * @param endX the caret at {@code visibleEnd}, which is kept here because the next line may start at the same index
 */
record CaretLine(
        int start,
        int visibleEnd,
        int end,
        float width,
        float baseline,
        float bottom,
        float top,
        float endX,
        List<Stretch> stretches) {
    /** Characters that read one way, and the x of their edges in reading order. */
    record Stretch(int start, int end, float startX, float endX) {}

    /** Reads the lines that a layout has just placed. */
    static final class Reader {
        /** By character: the caret before it. */
        final float[] caretXs;

        private final float[] advances;
        private final Source text;
        private final Lines lines;

        Reader(Source text, Lines lines) {
            this.text = text;
            this.lines = lines;
            caretXs = new float[text.length + 1];
            advances = new float[text.length + 1];
        }

        /** Also fills in the line's part of {@link #caretXs}. Lines must be read from the top. */
        CaretLine read(Line line) {
            int baseLevel = line.level;
            float left = (float) line.left;
            float right = (float) (line.left + line.width * lines.scale);
            float endX = baseLevel == 0 ? right : left;
            caretXs[line.start] = baseLevel == 0 ? left : right;
            List<Stretch> stretches = new ArrayList<>(line.endPiece - line.firstPiece);
            int levelBefore = baseLevel;
            for (int p = line.firstPiece; p < line.endPiece; p++) {
                Piece piece = lines.pieces.get(p);
                // Only a hyphen or an ellipsis has no characters, and the caret stays before it.
                if (piece.start == piece.end) {
                    endX = edge(piece, 0);
                    break;
                }
                if (piece.level <= levelBefore) {
                    caretXs[piece.start] = edge(piece, 0);
                }
                stretches.add(read(piece));
                levelBefore = piece.level;
            }
            return new CaretLine(
                    line.start,
                    line.visibleEnd,
                    line.end,
                    (float) (line.width * lines.scale),
                    (float) line.baseline,
                    (float) (line.baseline - line.descent * lines.scale),
                    (float) (line.baseline + line.ascent * lines.scale),
                    endX,
                    stretches);
        }

        private Stretch read(Piece piece) {
            Item item = text.items.get(piece.item);
            if (item.kind == Item.Kind.GLYPHS) {
                text.spread(piece.firstGlyph, piece.endGlyph, piece.start, piece.end, (float) item.scale, advances);
            } else {
                advances[piece.start] = (float) piece.width;
            }
            double distance = 0;
            for (int i = piece.start; i < piece.end; ) {
                distance += advances[i];
                i = text.nextGrapheme(i);
                caretXs[i] = edge(piece, i == piece.end ? piece.width : distance);
            }
            return new Stretch(piece.start, piece.end, edge(piece, 0), edge(piece, piece.width));
        }

        /** Returns the x that lies a distance into a piece, in its reading direction. */
        private float edge(Piece piece, double distance) {
            return (float) (piece.left + (piece.isRightToLeft() ? piece.width - distance : distance) * lines.scale);
        }
    }
}
