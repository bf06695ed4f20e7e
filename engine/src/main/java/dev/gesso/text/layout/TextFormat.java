package dev.gesso.text.layout;

import dev.gesso.font.FontFamily;
import java.util.Objects;

/**
 * How a whole text is set. It is immutable, so any number of labels can share one. Start from {@link #DEFAULT}:
 *
 * <pre>{@code
 * TextFormat title = TextFormat.DEFAULT.withSize(32).withAlignment(TextAnchor.MIDDLE_CENTER);
 * }</pre>
 *
 * @param size the height of an em in UI units, up to {@link #MAX_SIZE}
 * @param lineSpacing multiplies the distance between baselines that the fonts ask for
 * @param letterSpacing ems added to each letter, half on either side
 * @param wrap whether lines break at the box's width
 * @param minSize the least size that best fit may choose, or 0 without best fit
 * @param maxSize the greatest size that best fit may choose, or 0 without best fit
 * @param direction the way that paragraphs read
 * @param hasAlignment whether the alignment was chosen. If not, an input field places its text by the way that it reads
 */
public record TextFormat(
        FontFamily family,
        float size,
        boolean bold,
        boolean italic,
        TextAnchor alignment,
        float lineSpacing,
        float letterSpacing,
        boolean wrap,
        Overflow overflow,
        float minSize,
        float maxSize,
        TextDirection direction,
        boolean hasAlignment) {
    /** The greatest font size. Scale the node for larger text. */
    public static final float MAX_SIZE = 2048;

    /** The default family at size 14, from the upper left, wrapped, and visible where it overflows. */
    public static final TextFormat DEFAULT = new TextFormat(
            FontFamily.standard(),
            14,
            false,
            false,
            TextAnchor.UPPER_LEFT,
            1,
            0,
            true,
            Overflow.VISIBLE,
            0,
            0,
            TextDirection.AUTO);

    private static final float MAX_SPACING = 100;

    /** Refuses values out of range with an {@link IllegalArgumentException}. */
    public TextFormat {
        Objects.requireNonNull(family, "family");
        Objects.requireNonNull(alignment, "alignment");
        Objects.requireNonNull(overflow, "overflow");
        Objects.requireNonNull(direction, "direction");
        requireSize(size);
        requireRange("lineSpacing", lineSpacing, 0, MAX_SPACING);
        requireRange("letterSpacing", letterSpacing, -1, MAX_SPACING);
        if (minSize != 0 || maxSize != 0) {
            requireRange("minSize", requireSize(minSize), 0, requireSize(maxSize));
        }
    }

    /** Makes a format whose alignment counts as chosen unless it is the default, {@code UPPER_LEFT}. */
    public TextFormat(
            FontFamily family,
            float size,
            boolean bold,
            boolean italic,
            TextAnchor alignment,
            float lineSpacing,
            float letterSpacing,
            boolean wrap,
            Overflow overflow,
            float minSize,
            float maxSize,
            TextDirection direction) {
        this(
                family,
                size,
                bold,
                italic,
                alignment,
                lineSpacing,
                letterSpacing,
                wrap,
                overflow,
                minSize,
                maxSize,
                direction,
                alignment != TextAnchor.UPPER_LEFT);
    }

    /** Returns this format in other fonts. */
    public TextFormat withFamily(FontFamily family) {
        Draft draft = new Draft();
        draft.family = family;
        return draft.finish();
    }

    /** Returns this format at another size. */
    public TextFormat withSize(float size) {
        Draft draft = new Draft();
        draft.size = size;
        return draft.finish();
    }

    /** Returns this format with all text bold, or only the spans that ask for it. */
    public TextFormat withBold(boolean bold) {
        Draft draft = new Draft();
        draft.bold = bold;
        return draft.finish();
    }

    /** Returns this format with all text italic, or only the spans that ask for it. */
    public TextFormat withItalic(boolean italic) {
        Draft draft = new Draft();
        draft.italic = italic;
        return draft.finish();
    }

    /** Returns this format at another place in the box. Left is the box's left, whichever way the text reads. */
    public TextFormat withAlignment(TextAnchor alignment) {
        Draft draft = new Draft();
        draft.alignment = alignment;
        draft.hasAlignment = true;
        return draft.finish();
    }

    /** Returns this format with another multiple, from 0 to 100, of the distance between baselines. */
    public TextFormat withLineSpacing(float lineSpacing) {
        Draft draft = new Draft();
        draft.lineSpacing = lineSpacing;
        return draft.finish();
    }

    /** Returns this format with so many ems, from -1 to 100, added to each letter. */
    public TextFormat withLetterSpacing(float letterSpacing) {
        Draft draft = new Draft();
        draft.letterSpacing = letterSpacing;
        return draft.finish();
    }

    /** Returns this format with wrapping on or off. */
    public TextFormat withWrap(boolean wrap) {
        Draft draft = new Draft();
        draft.wrap = wrap;
        return draft.finish();
    }

    /** Returns this format with another treatment of text that does not fit. */
    public TextFormat withOverflow(Overflow overflow) {
        Draft draft = new Draft();
        draft.overflow = overflow;
        return draft.finish();
    }

    /** Returns this format at whichever size in a range is the largest to fit the box. Two zeros turn that off. */
    public TextFormat withBestFit(float minSize, float maxSize) {
        Draft draft = new Draft();
        draft.minSize = minSize;
        draft.maxSize = maxSize;
        return draft.finish();
    }

    /** Returns this format with all paragraphs reading one way, or each as its first strong letter does. */
    public TextFormat withDirection(TextDirection direction) {
        Draft draft = new Draft();
        draft.direction = direction;
        return draft.finish();
    }

    /** Returns whether the size is chosen to fit the box. */
    public boolean bestFit() {
        return maxSize > 0;
    }

    /** Returns whether a text has the same glyphs and advances in another format, which may place them otherwise. */
    boolean shapesLike(TextFormat other) {
        return family == other.family
                && size == other.size
                && bold == other.bold
                && italic == other.italic
                && letterSpacing == other.letterSpacing
                && direction == other.direction;
    }

    static boolean isSize(float size) {
        return size > 0 && size <= MAX_SIZE;
    }

    static float requireSize(float size) {
        if (!isSize(size)) {
            throw new IllegalArgumentException(
                    "A font size must be above 0 and at most %s, not %s".formatted(MAX_SIZE, size));
        }
        return size;
    }

    private static void requireRange(String name, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException("%s must be from %s to %s, not %s".formatted(name, least, most, value));
        }
    }

    /** A copy to change one value in, so that the others are listed once and not in each {@code with} method. */
    private final class Draft {
        FontFamily family = family();
        float size = size();
        boolean bold = bold();
        boolean italic = italic();
        TextAnchor alignment = alignment();
        float lineSpacing = lineSpacing();
        float letterSpacing = letterSpacing();
        boolean wrap = wrap();
        Overflow overflow = overflow();
        float minSize = minSize();
        float maxSize = maxSize();
        TextDirection direction = direction();
        boolean hasAlignment = hasAlignment();

        TextFormat finish() {
            return new TextFormat(
                    family,
                    size,
                    bold,
                    italic,
                    alignment,
                    lineSpacing,
                    letterSpacing,
                    wrap,
                    overflow,
                    minSize,
                    maxSize,
                    direction,
                    hasAlignment);
        }
    }
}
