package dev.gesso.graphic;

import dev.gesso.texture.Sprite;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An image's type and its rarely used settings. Images that set none share one instance for each type, which is never written. */
final class ImageOptions {
    static final ImageOptions SIMPLE = new ImageOptions(Image.Type.SIMPLE);
    private static final ImageOptions SLICED = new ImageOptions(Image.Type.SLICED);
    private static final ImageOptions TILED = new ImageOptions(Image.Type.TILED);
    private static final ImageOptions FILLED = new ImageOptions(Image.Type.FILLED);

    Image.Type type;

    @Nullable Sprite overrideSprite;

    FilledMesh fill = FilledMesh.DEFAULTS;

    boolean fillCenter = true;
    boolean preserveAspect;
    float pixelsPerUnitMultiplier = 1;
    float alphaHitTestMinimumThreshold;

    private ImageOptions(Image.Type type) {
        this.type = type;
    }

    static ImageOptions defaults(Image.Type type) {
        return switch (Objects.requireNonNull(type, "type")) {
            case SIMPLE -> SIMPLE;
            case SLICED -> SLICED;
            case TILED -> TILED;
            case FILLED -> FILLED;
        };
    }

    /** Returns these settings in an object that may be written. */
    ImageOptions own() {
        return isShared() ? new ImageOptions(type) : this;
    }

    ImageOptions withType(Image.Type newType) {
        if (isShared()) {
            return defaults(newType);
        }
        type = Objects.requireNonNull(newType, "type");
        return this;
    }

    private boolean isShared() {
        return this == defaults(type);
    }
}
