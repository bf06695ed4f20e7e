package dev.gesso.frame;

import java.nio.ByteBuffer;

/**
 * The rectangles of {@link DrawFormat#GLYPH_IMAGE} that a packet fills, in texels from the top-left corner. They do not
 * overlap. Earlier frames may still be sampling what they overwrite.
 */
public interface GlyphUploads {
    /** Returns the number of rectangles. */
    int count();

    /** Returns the array layer that a rectangle is in. */
    int layer(int upload);

    /** Returns a rectangle's left edge. */
    int left(int upload);

    /** Returns a rectangle's top edge. */
    int top(int upload);

    /** Returns a multiple of four. */
    int width(int upload);

    /** Returns a rectangle's number of rows. */
    int height(int upload);

    /**
     * Returns a byte for each texel, from 0 to the limit of a direct buffer that the caller must leave as it is. The
     * rectangles lie end to end, each from its top row down.
     */
    ByteBuffer texels();
}
