package dev.gesso.graphic;

import dev.gesso.graphic.Image.FillMethod;
import dev.gesso.graphic.Image.FillOrigin;
import dev.gesso.mesh.Fill;
import dev.gesso.texture.Sprite;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An image's type and its rarely used settings. Images that set none share one instance for each type, which is never written. */
final class ImageOptions {
    private static final ImageOptions SIMPLE = new ImageOptions(Image.Type.SIMPLE, true);
    private static final ImageOptions SLICED = new ImageOptions(Image.Type.SLICED, true);
    private static final ImageOptions TILED = new ImageOptions(Image.Type.TILED, true);
    private static final ImageOptions FILLED = new ImageOptions(Image.Type.FILLED, true);

    Image.Type type;

    /** While the image shows an override, its own sprite. */
    @Nullable Sprite hiddenSprite;

    boolean overridden;
    boolean fillCenter = true;
    boolean preserveAspect;
    float pixelsPerUnitMultiplier = 1;
    float alphaHitTestMinimumThreshold;

    FillMethod fillMethod = FillMethod.RADIAL_360;
    FillOrigin fillOrigin = FillOrigin.BOTTOM;
    boolean fillClockwise = true;
    float fillAmount = 1;

    /** Follows from the method, the origin and the way of turning. */
    Fill fill = fillMethod.fill(fillOrigin, fillClockwise);

    private final boolean shared;

    private ImageOptions(Image.Type type, boolean shared) {
        this.type = type;
        this.shared = shared;
    }

    static ImageOptions defaults(Image.Type type) {
        return switch (Objects.requireNonNull(type, "type")) {
            case SIMPLE -> SIMPLE;
            case SLICED -> SLICED;
            case TILED -> TILED;
            case FILLED -> FILLED;
        };
    }

    boolean isShared() {
        return shared;
    }

    /** Returns a copy of shared settings that may be written. */
    ImageOptions unshare() {
        return new ImageOptions(type, false);
    }

    ImageOptions withType(Image.Type newType) {
        if (shared) {
            return defaults(newType);
        }
        type = Objects.requireNonNull(newType, "type");
        return this;
    }

    void setFill(FillMethod method, FillOrigin origin, boolean clockwise) {
        fill = method.fill(origin, clockwise);
        fillMethod = method;
        fillOrigin = origin;
        fillClockwise = clockwise;
    }
}
