package dev.gesso.text.layout;

/** The way that a paragraph reads, which orders its words and puts its punctuation at one end. */
public enum TextDirection {
    /** As its first strong letter does. */
    AUTO,
    /** As English does. */
    LEFT_TO_RIGHT,
    /** As Arabic and Hebrew do. */
    RIGHT_TO_LEFT;

    /** Returns this, or for {@link #AUTO} the direction of the paragraph between two indices. */
    public TextDirection resolve(CharSequence text, int start, int end) {
        if (this != AUTO) {
            return this;
        }
        for (int i = start; i < end; ) {
            int codePoint = Character.codePointAt(text, i);
            switch (Character.getDirectionality(codePoint)) {
                case Character.DIRECTIONALITY_LEFT_TO_RIGHT -> {
                    return LEFT_TO_RIGHT;
                }
                case Character.DIRECTIONALITY_RIGHT_TO_LEFT, Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC -> {
                    return RIGHT_TO_LEFT;
                }
                default -> i += Character.charCount(codePoint);
            }
        }
        return LEFT_TO_RIGHT;
    }
}
