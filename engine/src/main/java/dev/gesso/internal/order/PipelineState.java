package dev.gesso.internal.order;

import dev.gesso.frame.DrawFormat;
import dev.gesso.internal.image.TextureCache;

/**
 * What an element asks of the batch that draws it, in one int: a material, at most one image in a slot, and features.
 * Parts combine with a bitwise or, and so do the states of elements that can share a batch.
 *
 * <pre>culled (1 bit) | features (7) | material (11) | image (13)</pre>
 */
public final class PipelineState {
    /** Set for an element that is not drawn. */
    static final int CULLED = Integer.MIN_VALUE;

    public static final int MAX_MATERIAL = 0x7FF;

    private static final int MATERIAL_SHIFT = 13;
    private static final int FEATURES_SHIFT = 24;

    /** The features that come from the clips above an element. */
    public static final int CLIPS =
            ofFeatures(DrawFormat.FEATURE_CLIPS | DrawFormat.FEATURE_MASKS | DrawFormat.FEATURE_NESTED_CLIPS);

    /**
     * Seldom used features, which share the bit of {@code FEATURE_MIPMAPS} because a state has no more bits. A batch with that bit
     * gets each of them that its UI has ever used and that the batch could need.
     */
    private static final int RARE_FEATURES = DrawFormat.FEATURE_MIPMAPS
            | DrawFormat.FEATURE_MIPMAPPED_PARTS
            | DrawFormat.FEATURE_UNDERLAYS
            | DrawFormat.FEATURE_CUTS
            | DrawFormat.FEATURE_TILES
            | DrawFormat.FEATURE_FILLS
            | DrawFormat.FEATURE_GRADIENTS
            | DrawFormat.FEATURE_CORNERS;

    private PipelineState() {}

    /** Takes any features but views and snapping, which are a layer's. */
    public static int of(int material, int image, int features) {
        return ofFeatures(features) | (material << MATERIAL_SHIFT) | image;
    }

    static int ofFeatures(int features) {
        int rare = (features & RARE_FEATURES) == 0 ? 0 : DrawFormat.FEATURE_MIPMAPS;
        return ((features & ~RARE_FEATURES) | rare) << FEATURES_SHIFT;
    }

    public static int image(int state) {
        return state & TextureCache.MAX_IMAGE;
    }

    public static int material(int state) {
        return (state >>> MATERIAL_SHIFT) & MAX_MATERIAL;
    }

    public static int features(int state) {
        return (state & ~CULLED) >>> FEATURES_SHIFT;
    }

    static boolean isText(int state) {
        return (state & ofFeatures(DrawFormat.FEATURE_TEXT)) != 0;
    }

    static boolean isCulled(int state) {
        return state < 0;
    }

    /** Returns whether two states fit a batch with a single slot. */
    public static boolean canShare(int first, int second) {
        return material(first) == material(second)
                && (image(first) == image(second)
                        || image(first) == DrawFormat.NO_IMAGE
                        || image(second) == DrawFormat.NO_IMAGE);
    }
}
