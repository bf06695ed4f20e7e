package dev.gesso.text.layout;

/** Where text sits in its box. Left and right are the box's sides, whichever way the text reads. */
public enum TextAnchor {
    UPPER_LEFT(0, 1),
    UPPER_CENTER(0.5f, 1),
    UPPER_RIGHT(1, 1),
    MIDDLE_LEFT(0, 0.5f),
    MIDDLE_CENTER(0.5f, 0.5f),
    MIDDLE_RIGHT(1, 0.5f),
    LOWER_LEFT(0, 0),
    LOWER_CENTER(0.5f, 0),
    LOWER_RIGHT(1, 0);

    private final float x;
    private final float y;

    TextAnchor(float x, float y) {
        this.x = x;
        this.y = y;
    }

    /** Returns the share of the spare width that lies left of the text. */
    public float x() {
        return x;
    }

    /** Returns the share of the spare height that lies below the text. */
    public float y() {
        return y;
    }
}
