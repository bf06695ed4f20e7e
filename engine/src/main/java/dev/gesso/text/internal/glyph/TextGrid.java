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
    private boolean aligned;
    private float pixelsPerUnit;
    private float unitsPerPixel;
    private float left;
    private float top;
    private float height;

    /** What puts the text's left edge on a pixel. */
    private float blockShift;

    /** @param start the text's left edge in the layout's box */
    void begin(RectTransform rect, float newPixelsPerUnit, boolean isAligned, float start) {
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

    /** Returns where a glyph's bitmap goes, in phases from the rect's left edge, or 0 for a picture that can go anywhere. */
    int phases(float layoutX, Resolution chosen) {
        float phasesPerUnit = pixelsPerUnit * PHASES;
        float bias = blockShift * phasesPerUnit + chosen.phaseStep / 2f;
        return chosen.isExact() ? floor(layoutX * phasesPerUnit + bias) & -chosen.phaseStep : 0;
    }

    /** Returns a glyph's origin. A bitmap's is on a whole pixel, and its picture has the rest of the {@link #phases}. */
    float glyphX(float layoutX, int phases, Resolution chosen) {
        return left + (chosen.isExact() ? (phases & -PHASES) * (unitsPerPixel / PHASES) : layoutX + blockShift);
    }

    /** Quicker than {@link Math#floor}, which goes by way of a double. */
    private static int floor(float value) {
        int truncated = (int) value;
        return value < truncated ? truncated - 1 : truncated;
    }
}
