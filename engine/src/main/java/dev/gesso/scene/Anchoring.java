package dev.gesso.scene;

/**
 * A rect's anchors and pivot. Nearly all rects have both on a corner, an edge's middle or the centre, and share one of 81 objects
 * that never change. That takes a quarter off a node, and a frame over many nodes is bound by their size.
 */
final class Anchoring {
    private static final int STEPS = 3;
    private static final Anchoring[] SHARED = new Anchoring[STEPS * STEPS * STEPS * STEPS];

    static {
        for (int i = 0; i < SHARED.length; i++) {
            float x = i % STEPS / 2f;
            float y = i / STEPS % STEPS / 2f;
            int pivot = i / (STEPS * STEPS);
            int pivotRow = pivot / STEPS;
            SHARED[i] = new Anchoring(true).set(x, y, x, y, pivot % STEPS / 2f, pivotRow / 2f);
        }
    }

    static final Anchoring CENTER = SHARED[SHARED.length / 2];

    // The rect's lower-left corner, as seen from the pivot, in fractions of its size. Every rebuild starts from these.
    float left;
    float bottom;

    float pivotX;
    float pivotY;
    float minX;
    float minY;
    float maxX;
    float maxY;

    // Kept only while the anchors are apart. Where they meet, it is the rect's size.
    float sizeDeltaX;
    float sizeDeltaY;

    private final boolean shared;

    private Anchoring(boolean shared) {
        this.shared = shared;
    }

    /** Returns an object with these values. A rect that has one of its own keeps it, so that animating them allocates once. */
    Anchoring with(float newMinX, float newMinY, float newMaxX, float newMaxY, float newPivotX, float newPivotY) {
        if (shared && newMinX == newMaxX && newMinY == newMaxY) {
            int anchor = cell(newMinX, newMinY);
            int pivot = cell(newPivotX, newPivotY);
            if (anchor >= 0 && pivot >= 0) {
                return SHARED[anchor + pivot * STEPS * STEPS];
            }
        }
        return (shared ? new Anchoring(false) : this).set(newMinX, newMinY, newMaxX, newMaxY, newPivotX, newPivotY);
    }

    private Anchoring set(
            float newMinX, float newMinY, float newMaxX, float newMaxY, float newPivotX, float newPivotY) {
        minX = newMinX;
        minY = newMinY;
        maxX = newMaxX;
        maxY = newMaxY;
        pivotX = newPivotX;
        pivotY = newPivotY;
        left = -newPivotX;
        bottom = -newPivotY;
        return this;
    }

    /** Returns which of the nine usual points this is, or a negative number. */
    private static int cell(float x, float y) {
        return step(x) + STEPS * step(y);
    }

    private static int step(float value) {
        return value == 0 ? 0 : value == 0.5f ? 1 : value == 1 ? 2 : -SHARED.length;
    }
}
