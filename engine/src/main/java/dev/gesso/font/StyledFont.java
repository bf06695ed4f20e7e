package dev.gesso.font;

import org.jspecify.annotations.Nullable;

/**
 * The font that a family has for a style, and what must be synthesised because the font lacks it.
 *
 * @param syntheticBold whether outlines are to be thickened by {@link #BOLD_GROWTH}
 * @param syntheticItalic whether outlines are to be sheared by {@link #ITALIC_SHEAR}
 */
public record StyledFont(Font font, boolean syntheticBold, boolean syntheticItalic) {
    /** How much wider synthetic bold makes a glyph and its advance, in ems. */
    public static final float BOLD_GROWTH = 1 / 32f;

    /** How far synthetic italic moves a point to the right for each unit above the baseline: 12 degrees. */
    public static final float ITALIC_SHEAR = 0.2126f;

    private static final float BOLD_WEIGHT = 700;
    private static final float LEAST_BOLD_WEIGHT = 600;
    private static final float ITALIC_SLANT = -12;

    // Written out, because the JVM takes tens of milliseconds to link its first comparison of records.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StyledFont styled
                && font == styled.font
                && syntheticBold == styled.syntheticBold
                && syntheticItalic == styled.syntheticItalic;
    }

    @Override
    public int hashCode() {
        return 4 * font.hashCode() + (syntheticBold ? 2 : 0) + (syntheticItalic ? 1 : 0);
    }

    /** Adds styles to a font: by its axes if it has them, else by synthesis. Colour glyphs are left as they are. */
    static StyledFont derive(Font base, boolean bold, boolean italic) {
        Font font = base;
        if (bold && font.hasAxis(Font.WEIGHT) && font.weight() < BOLD_WEIGHT) {
            font = font.withWeight(BOLD_WEIGHT);
        }
        if (italic && font.hasAxis("ital")) {
            font = font.withAxis("ital", 1);
        } else if (italic && font.hasAxis("slnt")) {
            font = font.withAxis("slnt", ITALIC_SLANT);
        }
        boolean outlines = !font.hasColor();
        return new StyledFont(
                font, outlines && bold && font.weight() < LEAST_BOLD_WEIGHT, outlines && italic && !font.isItalic());
    }
}
