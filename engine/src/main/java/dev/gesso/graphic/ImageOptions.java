package dev.gesso.graphic;

import dev.gesso.texture.Sprite;
import org.jspecify.annotations.Nullable;

/** The settings that few images change. The others share {@link #DEFAULTS}, which is never written. */
final class ImageOptions {
    static final ImageOptions DEFAULTS = new ImageOptions();

    @Nullable
    Sprite overrideSprite;

    @Nullable
    FilledMesh fill;

    boolean fillCenter = true;
    boolean preserveAspect;
    float pixelsPerUnitMultiplier = 1;
    float alphaHitTestMinimumThreshold;
}
