package dev.gesso.scene;

/** The usual ways to anchor a rect in its parent, named by the vertical rule and then the horizontal one. */
public enum AnchorPreset {
    TOP_LEFT(0, 1, 0, 1),
    TOP_CENTER(0.5f, 1, 0.5f, 1),
    TOP_RIGHT(1, 1, 1, 1),
    TOP_STRETCH(0, 1, 1, 1),
    MIDDLE_LEFT(0, 0.5f, 0, 0.5f),
    CENTER(0.5f, 0.5f, 0.5f, 0.5f),
    MIDDLE_RIGHT(1, 0.5f, 1, 0.5f),
    MIDDLE_STRETCH(0, 0.5f, 1, 0.5f),
    BOTTOM_LEFT(0, 0, 0, 0),
    BOTTOM_CENTER(0.5f, 0, 0.5f, 0),
    BOTTOM_RIGHT(1, 0, 1, 0),
    BOTTOM_STRETCH(0, 0, 1, 0),
    STRETCH_LEFT(0, 0, 0, 1),
    STRETCH_CENTER(0.5f, 0, 0.5f, 1),
    STRETCH_RIGHT(1, 0, 1, 1),
    STRETCH(0, 0, 1, 1);

    final float minX;
    final float minY;
    final float maxX;
    final float maxY;

    AnchorPreset(float minX, float minY, float maxX, float maxY) {
        this.minX = minX;
        this.minY = minY;
        this.maxX = maxX;
        this.maxY = maxY;
    }
}
