package dev.gesso.effect;

import static dev.gesso.check.internal.Checks.requireFinite;
import static dev.gesso.check.internal.Checks.requirePositive;

import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.material.Parameter;
import dev.gesso.scene.CanvasRenderer;
import dev.gesso.scene.Graphic;
import dev.gesso.texture.Texture;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a repeating pattern out of a graphic: where the pattern is opaque, the graphic is clear. The pattern is read with
 * uv1, so it keeps its size however the graphic's own texture is stretched or sliced. A node that has no
 * {@link PositionAsUV1} gets one for as long as this effect is on.
 */
public final class PatternCutout extends ShaderEffect {
    private static final MaterialShader SHADER = loadShader(PatternCutout.class, "pattern-cutout.glsl")
            .withTexture("pattern")
            .withVec2("offset", 0, 0)
            .withVec2("tile", 1, 1)
            .withFloat("amount", 0);
    private static final Parameter OFFSET = SHADER.parameter("offset");
    private static final Parameter TILE = SHADER.parameter("tile");
    private static final Parameter AMOUNT = SHADER.parameter("amount");

    private Texture pattern;
    private @Nullable PositionAsUV1 ownPositions;
    private float amount = 1;
    private float scale = 1;
    private float offsetX;
    private float offsetY;

    /** Takes a texture whose wrap mode is {@code REPEAT}. */
    public PatternCutout(Texture pattern) {
        super(SHADER);
        this.pattern = requireRepeating(pattern);
    }

    /** Returns the texture whose alpha is cut out. */
    public Texture pattern() {
        return pattern;
    }

    /** Sets the texture. Unlike the other settings, it updates the material, and each texture needs its own batch. */
    public void setPattern(Texture newPattern) {
        Graphic graphic = newPattern == pattern ? null : graphic();
        pattern = requireRepeating(newPattern);
        if (graphic != null) {
            graphic.setMaterialDirty();
        }
    }

    /** Returns how deep the cut is, from 0 to 1. */
    public float amount() {
        return amount;
    }

    /** Sets how deep the cut is, from 0 for not at all to 1, the default, for right through. */
    public void setAmount(float newAmount) {
        amount = fraction("amount", newAmount);
        parametersChanged();
    }

    /** Returns how many UI units a pixel of the pattern covers. */
    public float scale() {
        return scale;
    }

    /** Sets how many UI units a pixel of the pattern covers, at first 1. */
    public void setScale(float unitsPerPixel) {
        scale = requirePositive("scale", unitsPerPixel);
        parametersChanged();
    }

    /** Writes the {@linkplain #setOffset offset}, at first (0, 0), into {@code dest} and returns that. */
    public Vector2f offset(Vector2f dest) {
        return dest.set(offsetX, offsetY);
    }

    /** Sets where a tile's lower-left corner lies, in UI units from the pivot. Animate it to scroll the pattern. */
    public void setOffset(float x, float y) {
        requireFinite("offset", y);
        offsetX = requireFinite("offset", x);
        offsetY = y;
        parametersChanged();
    }

    @Override
    public Material getModifiedMaterial(Material base) {
        return super.getModifiedMaterial(base).withTexture("pattern", pattern);
    }

    @Override
    protected void writeParameters(CanvasRenderer renderer) {
        renderer.setVec2(OFFSET, offsetX, offsetY);
        renderer.setVec2(TILE, scale * pattern.width(), scale * pattern.height());
        renderer.setFloat(AMOUNT, amount);
    }

    @Override
    protected void onEnable() {
        if (node().component(PositionAsUV1.class) == null) {
            ownPositions = node().add(new PositionAsUV1());
        }
    }

    @Override
    protected void onDisable() {
        if (ownPositions != null) {
            ownPositions.destroy();
            ownPositions = null;
        }
    }

    private static Texture requireRepeating(Texture texture) {
        if (texture.wrap() != Texture.Wrap.REPEAT) {
            throw new IllegalArgumentException(
                    "A pattern must repeat, but " + texture + " does not; use withWrap(Texture.Wrap.REPEAT)");
        }
        return texture;
    }
}
