package dev.gesso.scene;

/** An axis-aligned rectangle, given by its lower-left corner and its size. */
public record Rect(float x, float y, float width, float height) {
    /** Returns the right edge. */
    public float xMax() {
        return x + width;
    }

    /** Returns the top edge. */
    public float yMax() {
        return y + height;
    }

    /** Returns whether a point is inside or on the edge. */
    public boolean contains(float pointX, float pointY) {
        return pointX >= x && pointX <= xMax() && pointY >= y && pointY <= yMax();
    }
}
