package dev.gesso.text.internal.glyph;

import static dev.gesso.text.internal.glyph.Resolution.PHASES;

import dev.gesso.scene.RectTransform;

/**
 * Converts the places of one text from its layout's box to its node's coordinates.
 *
 * <p>Text is <em>aligned</em> if no node scales or turns it. It is then measured in pixels from its rect's top-left corner, which
 * the shader snaps to a pixel. Its left edge is on a whole pixel, and so is each baseline, so it looks the same anywhere.
 */
final class TextGrid {
    /** Phases are counted from this far before the text's left edge, so that a cast rounds them down. */
    private static final int LEAD = 256 * PHASES;

    private boolean aligned;
    private float pixelsPerUnit;
    private float unitsPerPixel;
    private float left;
    private float top;
    private float height;
    private float start;

    /** What puts the text's left edge on a pixel. */
    private float blockShift;

    // Of the run that is being drawn.
    private boolean exact;
    private float phasesPerUnit;
    private float unitsPerPhase;
    private float phaseBias;
    private int phaseMask;
    private float origin;

    /** @param newStart the text's left edge in the layout's box */
    void begin(RectTransform rect, float newPixelsPerUnit, boolean isAligned, float newStart) {
        aligned = isAligned;
        pixelsPerUnit = newPixelsPerUnit;
        unitsPerPixel = isAligned ? 1 / newPixelsPerUnit : 0;
        left = rect.xMin();
        top = rect.yMax();
        height = rect.height();
        // If these are far from overflowing, every glyph's position is finite too, and needs no check of its own.
        if (!Float.isFinite(4 * (Math.abs(left) + Math.abs(top) + rect.width() + height + unitsPerPixel))) {
            throw new IllegalArgumentException("A text cannot be drawn in the rect " + rect.rect());
        }
        start = newStart;
        blockShift = snap(start) - start;
    }

    /** Rounds a length to whole pixels, if the text is aligned. */
    float snap(float length) {
        return aligned ? floor(length * pixelsPerUnit + 0.5f) * unitsPerPixel : length;
    }

    float x(float layoutX) {
        return left + snap(layoutX + blockShift);
    }

    float y(float layoutY) {
        return top + snap(layoutY - height);
    }

    /** Sets how {@link #phases} and {@link #glyphX} round. */
    void beginRun(Resolution chosen) {
        exact = chosen.isExact();
        phasesPerUnit = pixelsPerUnit * PHASES;
        unitsPerPhase = unitsPerPixel / PHASES;
        phaseBias = LEAD + chosen.phaseStep / 2f - start * phasesPerUnit;
        phaseMask = exact ? -chosen.phaseStep : 0;
        origin = left + (exact ? snap(start) : blockShift);
    }

    /** Returns where a glyph's bitmap goes, in phases from some whole pixel, or 0 for a picture that can go anywhere. */
    int phases(float layoutX) {
        return (int) (layoutX * phasesPerUnit + phaseBias) & phaseMask;
    }

    /** Returns a glyph's origin. A bitmap's is on a whole pixel, and its picture has the rest of the {@link #phases}. */
    float glyphX(float layoutX, int phases) {
        return origin + (exact ? ((phases & -PHASES) - LEAD) * unitsPerPhase : layoutX);
    }

    /** Quicker than {@link Math#floor}, which goes by way of a double. */
    private static int floor(float value) {
        int truncated = (int) value;
        return value < truncated ? truncated - 1 : truncated;
    }
}
