package dev.gesso.text.internal.glyph;

import java.util.Arrays;

/** A reusable grey picture with a clear border, from its top row down. */
final class Coverage {
    byte[] texels = new byte[0];
    int width;
    int height;
    int border;

    // The top-left corner, border included, in texels from the glyph's origin with y up.
    int left;
    int top;

    /** Starts a clear picture with room for ink of some size, whose top-left corner is given. */
    void begin(int inkLeft, int inkTop, int inkWidth, int inkHeight, int newBorder) {
        border = newBorder;
        left = inkLeft - border;
        top = inkTop + border;
        width = inkWidth + 2 * border;
        height = inkHeight + 2 * border;
        if (texels.length < width * height) {
            texels = new byte[2 * width * height];
        }
        Arrays.fill(texels, 0, width * height, (byte) 0);
    }

    /** Starts again with the alphas of a picture that is stretched over a rectangle, whose edges may cut texels. */
    void resample(ColorPicture picture, float inkLeft, float inkTop, float inkWidth, float inkHeight, int newBorder) {
        int firstColumn = (int) Math.floor(inkLeft);
        int firstRow = (int) Math.ceil(inkTop);
        int columns = Math.max(1, (int) Math.ceil(inkLeft - firstColumn + inkWidth));
        int rows = Math.max(1, (int) Math.ceil(firstRow - inkTop + inkHeight));
        begin(firstColumn, firstRow, columns, rows, newBorder);
        float stepX = picture.width() / inkWidth;
        float stepY = picture.height() / inkHeight;
        for (int row = 0; row < rows; row++) {
            float y = (inkTop - firstRow + row) * stepY;
            for (int column = 0; column < columns; column++) {
                float x = (firstColumn - inkLeft + column) * stepX;
                texels[rowStart(row) + column] = (byte) picture.mean(x, y, x + stepX, y + stepY);
            }
        }
    }

    /** Returns the index at which a row of the ink starts. */
    int rowStart(int row) {
        return (border + row) * width + border;
    }

    /** Fills the room for ink, less an inset on every side. */
    void fill(int inset, int value) {
        int columns = width - 2 * (border + inset);
        for (int row = inset; columns > 0 && row < height - 2 * border - inset; row++) {
            Arrays.fill(texels, rowStart(row) + inset, rowStart(row) + inset + columns, (byte) value);
        }
    }
}
