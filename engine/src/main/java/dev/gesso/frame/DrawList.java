package dev.gesso.frame;

import dev.gesso.material.BlendMode;

/** The batches of a frame, back to front. A batch is a range of the draw order with one pipeline state. */
public interface DrawList {
    int batchCount();

    /** Returns the batch's first position in the draw order; see {@link Table#BLOCKS}. */
    int start(int batch);

    /** Returns the position after the batch's last. */
    int end(int batch);

    BlendMode blendMode(int batch);

    /** Returns how many textures the batch samples: none if it is all plain colour. */
    int textureCount(int batch);

    /** Returns the id of one of the batch's textures, as {@link Table#REGIONS} names it. */
    int texture(int batch, int slot);
}
