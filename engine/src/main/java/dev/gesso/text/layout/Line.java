package dev.gesso.text.layout;

import dev.gesso.font.internal.FontMetrics;

/** One line. Its measures are at the format's size, before best fit. */
@SuppressWarnings("NullAway.Init") // Pooled: the line breaker sets every field before handing one out.
final class Line {
    Paragraph paragraph;
    int start;

    /** The end of the characters that take room, which leaves out hanging spaces and dropped text. */
    int visibleEnd;

    /** Where the next line starts, or the paragraph ends. */
    int end;

    int firstPiece;
    int endPiece;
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
