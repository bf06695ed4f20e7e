package dev.gesso.material;

import java.util.Objects;

/** The pipeline state that a graphic is drawn with. Neighbours whose materials have the same state share a batch. */
public final class Material {
    /** Paints the texture, multiplied by the vertex colour and tint, over what lies behind. */
    public static final Material DEFAULT = new Material(BlendMode.NORMAL);

    private final BlendMode blendMode;

    private Material(BlendMode blendMode) {
        this.blendMode = Objects.requireNonNull(blendMode, "blendMode");
    }

    /** Returns the default material with another blend mode. */
    public static Material of(BlendMode blendMode) {
        return DEFAULT.withBlendMode(blendMode);
    }

    /** Returns a material like this one but for its blend mode. */
    public Material withBlendMode(BlendMode mode) {
        return mode == blendMode ? this : new Material(mode);
    }

    public BlendMode blendMode() {
        return blendMode;
    }

    @Override
    public String toString() {
        return "Material[" + blendMode + "]";
    }
}
