package dev.gesso.font.internal;

/**
 * The vertical measures of a font, in ems.
 *
 * @param descent how far lines reach below the baseline, as a positive number
 * @param underlineTop the top of an underline, which is negative below the baseline
 */
public record FontMetrics(float ascent, float descent, float lineGap, float underlineTop, float underlineThickness) {
    /** A font whose lines have no height gets those that it gives Windows, or else an em. */
    static FontMetrics read(long font, float unitsPerEm) {
        float underlineTop = position(font, "undo") / unitsPerEm;
        float thickness = position(font, "unds") / unitsPerEm;
        // Converted fonts often have no underline, or one in other units.
        boolean plausible = underlineTop != 0 && Math.abs(underlineTop) < 1 && thickness > 0 && thickness < 0.5f;
        FontMetrics stated = new FontMetrics(
                position(font, "hasc") / unitsPerEm,
                -position(font, "hdsc") / unitsPerEm,
                position(font, "hlgp") / unitsPerEm,
                plausible ? underlineTop : -0.1f,
                plausible ? thickness : 0.06f);
        return stated.ascent + stated.descent > 0
                ? stated
                : stated.withHeights(0.8f, 0.2f)
                        .withHeights(position(font, "hcla") / unitsPerEm, position(font, "hcld") / unitsPerEm);
    }

    /** Returns these with other heights and no gap, unless the heights add up to nothing. */
    FontMetrics withHeights(float newAscent, float newDescent) {
        return newAscent + newDescent > 0
                ? new FontMetrics(newAscent, newDescent, 0, underlineTop, underlineThickness)
                : this;
    }

    private static int position(long font, String tag) {
        return OpenTypeFunctions.metric(font, Face.tag(tag));
    }
}
