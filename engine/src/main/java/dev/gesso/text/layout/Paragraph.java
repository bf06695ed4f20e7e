package dev.gesso.text.layout;

/** The characters between two forced line breaks. */
final class Paragraph {
    int start;

    /** The index of the line break that ends it, or the length of the text. */
    int end;

    /** 0 if it reads from left to right, and 1 otherwise. */
    int level;

    /** Whether the places where it may wrap have been marked, which waits until it has to. */
    boolean hasLineBreaks;
}
