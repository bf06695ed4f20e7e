package dev.gesso.font.internal;

/**
 * The vertical measures of a font, in ems.
 *
 * @param descent how far lines reach below the baseline, as a positive number
 * @param underlineTop the top of an underline, which is negative below the baseline
 */
public record FontMetrics(float ascent, float descent, float lineGap, float underlineTop, float underlineThickness) {
    static FontMetrics read(long font, float unitsPerEm) {
        return new FontMetrics(
                position(font, "hasc") / unitsPerEm,
                -position(font, "hdsc") / unitsPerEm,
                position(font, "hlgp") / unitsPerEm,
                position(font, "undo") / unitsPerEm,
                position(font, "unds") / unitsPerEm);
    }

    private static int position(long font, String tag) {
        return OpenTypeFunctions.metric(font, Face.tag(tag));
    }
}
