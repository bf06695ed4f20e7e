package dev.gesso.frame;

import java.nio.ByteBuffer;

/**
 * The rectangles of {@link DrawFormat#GLYPH_IMAGE} that a packet fills, in texels from the top-left corner. They do not
 * overlap. Earlier frames may still be sampling what they overwrite.
 */
public interface GlyphUploads {
    int count();

    int layer(int upload);

    int left(int upload);

    int top(int upload);

    /** Returns a multiple of four. */
    int width(int upload);

    int height(int upload);

    /**
     * Returns a byte for each texel, from 0 to the limit of a direct buffer that the caller must leave as it is. The
     * rectangles lie end to end, each from its top row down.
     */
    ByteBuffer texels();
}
