package dev.gesso.text;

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
