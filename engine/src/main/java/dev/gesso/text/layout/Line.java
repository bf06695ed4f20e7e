package dev.gesso.text.layout;

import dev.gesso.font.internal.FontMetrics;

/** One line. Its measures are at the format's size, before best fit. */
final class Line {
    int paragraphStart;
    int paragraphEnd;

    /** 0 if its paragraph reads from left to right, and 1 otherwise. */
    int level;

    int start;

    /** The index of the item that it starts in. */
    int firstItem;

    /** How many items and glyphs the text had before this line added any. */
    int itemsBefore;

    int glyphsBefore;

    /** The end of the characters that take room, which leaves out hanging spaces and dropped text. */
    int visibleEnd;

    /** Where the next line starts, or the paragraph ends. */
    int end;

    int firstPiece;
    int endPiece;

    /** The highest bidi level of its pieces. */
    int maxLevel;

    double width;
    float ascent;
    float descent;
    float gap;

    /** How far the baseline is below the top of the text. */
    double depth;

    /** The left edge in the box, once placed. */
    double left;

    /** The baseline in the box, once placed. */
    double baseline;

    /** Makes the line high enough for a font. */
    void include(FontMetrics metrics, float size) {
        ascent = Math.max(ascent, metrics.ascent() * size);
        descent = Math.max(descent, metrics.descent() * size);
        gap = Math.max(gap, metrics.lineGap() * size);
    }
}
