package dev.gesso.scene;

/** An axis-aligned rectangle, given by its lower-left corner and its size. */
public record Rect(float x, float y, float width, float height) {
    public float xMax() {
        return x + width;
    }

    public float yMax() {
        return y + height;
    }
}
