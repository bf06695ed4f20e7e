package dev.gesso.vulkan;

import dev.gesso.material.BlendMode;

/**
 * What tells the pipelines of one program and target apart.
 *
 * @param slots how many texture slots the pipeline samples
 * @param features the {@code FEATURE_} bits that it keeps
 */
record Variant(BlendMode blendMode, int slots, int features, Output output) {
    /** Compares without making a second variant, which would be garbage. */
    boolean is(BlendMode otherMode, int otherSlots, int otherFeatures, Output otherOutput) {
        return blendMode == otherMode && slots == otherSlots && features == otherFeatures && output == otherOutput;
    }
}
