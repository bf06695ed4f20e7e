package dev.gesso.text.layout;

/** What becomes of text that does not fit its box. The first line is kept however low the box is. */
public enum Overflow {
    /** It reaches outside the box. */
    VISIBLE,
    /** Lines below the box are dropped, and so are the graphemes beyond the end of a line that may not wrap. */
    TRUNCATE,
    /** As {@link #TRUNCATE}, with an ellipsis where text was dropped. */
    ELLIPSIS
}
