package dev.gesso.frame;

import dev.gesso.material.BlendMode;
import dev.gesso.material.MaterialShader;
import java.util.List;

/** The batches of a frame, back to front. A batch is a range of the draw order with one pipeline state. */
public interface DrawList {
    /** Returns the number of batches, each of which is one draw. */
    int batchCount();

    /** Returns the batch's first position in the draw order; see {@link Table#BLOCKS}. */
    int start(int batch);

    /** Returns the position after the batch's last. */
    int end(int batch);

    /** Returns how the batch combines with what lies behind it. */
    BlendMode blendMode(int batch);

    /** Returns the test against the target's depth buffer. A target without one passes every fragment. */
    DepthTest depthTest(int batch);

    /** Returns the chain of colour functions, as an immutable list: empty for the default look. */
    List<MaterialShader> shaders(int batch);

    /** Returns the {@code FEATURE_} bits of {@link DrawFormat} that the batch needs. */
    int features(int batch);

    /** Returns how many images the batch samples through slots: none if all it needs is in the atlas. */
    int slotCount(int batch);

    /** Returns the id of the image in one of the batch's slots, as {@link Table#REGIONS} names it. */
    int slotImage(int batch, int slot);

    /** Returns how many extra textures the batch's shaders have together. */
    int materialImageCount(int batch);

    /** Returns the id of the image that is, all of it, one of those extra textures. */
    int materialImage(int batch, int index);

    /** Returns why the batch is not part of the one before. */
    BreakReason breakReason(int batch);
}
