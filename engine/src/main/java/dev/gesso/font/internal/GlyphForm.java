package dev.gesso.font.internal;

/** What a glyph is drawn from. */
public enum GlyphForm {
    OUTLINE,

    /** One of the font's {@link Strikes}, in grey or in colour. */
    BITMAP,

    /** The COLR table. */
    LAYERS,

    /** The COLR table, with some part in the text's own colour. */
    LAYERS_WITH_FOREGROUND,

    /** It has no ink, like a space. */
    BLANK,

    /** It is damaged or too complex, or it has only an SVG or JPEG picture. */
    UNREADABLE;

    boolean hasInk() {
        return this != BLANK && this != UNREADABLE;
    }
}
