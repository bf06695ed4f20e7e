package dev.gesso.vulkan;

import dev.gesso.frame.DepthTest;
import dev.gesso.material.BlendMode;

/**
 * What tells the pipelines of one program and target apart.
 *
 * @param slots how many texture slots the pipeline samples
 * @param features the {@code FEATURE_} bits that it keeps
 */
record Variant(BlendMode blendMode, DepthTest depthTest, Output output, int slots, int features) {
    /** The renderer's own feature, beside those that batches ask for: some host's image needs converting. */
    static final int FEATURE_FORMS = 0x40000000;

    static final int ALL_FEATURES = -1;

    /** Compares the fixed-function state and the output, without making a second variant, which would be garbage. */
    boolean writesAs(BlendMode otherMode, DepthTest otherDepthTest, Output otherOutput) {
        return blendMode == otherMode && depthTest == otherDepthTest && output == otherOutput;
    }

    boolean isGeneral() {
        return features == ALL_FEATURES;
    }

    boolean hasExactly(int otherSlots, int otherFeatures) {
        return slots == otherSlots && features == otherFeatures;
    }

    /** Returns a rough measure of what a pixel costs. */
    int weight() {
        return slots + Integer.bitCount(features);
    }

    boolean canStandInFor(int otherSlots, int otherFeatures) {
        return slots >= otherSlots && (otherFeatures & ~features) == 0;
    }
}
