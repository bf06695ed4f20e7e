package dev.gesso.inspector;

/** The numbers of a rect that the editor has fields for, along either axis. */
enum RectValue {
    /** The position where the anchors meet, and the left or top margin where they are apart. */
    START(1, 1e6f),
    /** The size where the anchors meet, and the right or bottom margin where they are apart. */
    END(1, 1e6f),
    ANCHOR_MIN(0.01f, 1e3f),
    ANCHOR_MAX(0.01f, 1e3f),
    PIVOT(0.01f, 1e3f),
    SCALE(0.01f, 1e3f),
    /** In degrees. */
    ROTATION(1, 1e6f),
    Z(1, 1e6f);

    /** What an arrow key adds, and a drag of one unit. */
    final float step;

    /** The largest magnitude that is accepted. It keeps the products of these numbers finite. */
    final float limit;

    RectValue(float step, float limit) {
        this.step = step;
        this.limit = limit;
    }

    /** Returns how many decimals are shown. A canvas in the world has a very small scale. */
    int decimals() {
        return this == SCALE ? 6 : 3;
    }
}
