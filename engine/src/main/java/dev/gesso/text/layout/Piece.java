package dev.gesso.text.layout;

/** The part of an item that is on one line. A hyphen or an ellipsis is a piece with glyphs and no characters. */
final class Piece {
    /** The index of its item. */
    int item;

    int level;
    int start;
    int end;
    int firstGlyph;
    int endGlyph;

    /** The width at the format's size, before best fit. */
    double width;

    /** The left edge in the box, once placed. */
    double left;

    boolean isRightToLeft() {
        return (level & 1) != 0;
    }
}
