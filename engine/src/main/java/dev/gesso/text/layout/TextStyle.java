package dev.gesso.text.layout;

/**
 * How a span of {@link StyledText} differs from the format of the whole. Start from a constant:
 *
 * <pre>{@code
 * TextStyle legendary = TextStyle.BOLD.withColor(0xFF8000FF);
 * }</pre>
 *
 * @param hasColor whether {@code color} replaces the label's colour
 * @param color the colour as {@code 0xRRGGBBAA}
 * @param size the font size, or 0 for the format's
 */
public record TextStyle(boolean bold, boolean italic, boolean underline, boolean hasColor, int color, float size) {
    /** Differs in nothing from the format. */
    public static final TextStyle PLAIN = new TextStyle(false, false, false, false, 0, 0);

    /** Bold, and otherwise as the format. */
    public static final TextStyle BOLD = PLAIN.withBold();

    /** Italic, and otherwise as the format. */
    public static final TextStyle ITALIC = PLAIN.withItalic();

    /** Underlined, and otherwise as the format. */
    public static final TextStyle UNDERLINE = PLAIN.withUnderline();

    /** Refuses a size out of range with an {@link IllegalArgumentException}. */
    public TextStyle {
        if (size != 0) {
            TextFormat.requireSize(size);
        }
    }

    /** Returns this style in bold. */
    public TextStyle withBold() {
        return new TextStyle(true, italic, underline, hasColor, color, size);
    }

    /** Returns this style in italics. */
    public TextStyle withItalic() {
        return new TextStyle(bold, true, underline, hasColor, color, size);
    }

    /** Returns this style underlined. */
    public TextStyle withUnderline() {
        return new TextStyle(bold, italic, true, hasColor, color, size);
    }

    /** Returns this style in a colour, as {@code 0xRRGGBBAA}. */
    public TextStyle withColor(int color) {
        return new TextStyle(bold, italic, underline, true, color, size);
    }

    /** Returns this style at a font size, up to {@link TextFormat#MAX_SIZE}. */
    public TextStyle withSize(float size) {
        return new TextStyle(bold, italic, underline, hasColor, color, size);
    }

    /** Returns this style's colour, or the one given if it has none. */
    public int colorOr(int inherited) {
        return hasColor ? color : inherited;
    }
}
