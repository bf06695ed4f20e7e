package dev.gesso.texture;

/** How stored pixels lie, compared with the upright picture. */
enum Orientation {
    UPRIGHT(false, false, false),
    MIRRORED(false, true, false),
    HALF_TURNED(false, true, true),
    FLIPPED(false, false, true),
    TRANSPOSED(true, false, false),
    TURNED_LEFT(true, false, true),
    TRANSVERSE(true, true, true),
    TURNED_RIGHT(true, true, false);

    /** Whether the stored rows are the picture's columns. */
    final boolean swapsAxes;

    private final boolean reversesX;
    private final boolean reversesY;

    Orientation(boolean swapsAxes, boolean reversesX, boolean reversesY) {
        this.swapsAxes = swapsAxes;
        this.reversesX = reversesX;
        this.reversesY = reversesY;
    }

    /** Returns the stored column of the upright picture's pixel (x, y), counted from the top left. */
    int storedX(int x, int y, int storedWidth) {
        int column = swapsAxes ? y : x;
        return reversesX ? storedWidth - 1 - column : column;
    }

    /** Returns the stored row of that pixel. */
    int storedY(int x, int y, int storedHeight) {
        int row = swapsAxes ? x : y;
        return reversesY ? storedHeight - 1 - row : row;
    }
}
