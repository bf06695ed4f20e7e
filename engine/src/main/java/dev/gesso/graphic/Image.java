package dev.gesso.graphic;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.MaskableGraphic;
import dev.gesso.scene.RectTransform;
import dev.gesso.texture.Sprite;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Shows a sprite over its rect, or without one a plain rectangle of its colour.
 *
 * <pre>{@code
 * panel.add(new Image(frameSprite, Image.Type.SLICED)).setColor(0x4080FFFF);
 * }</pre>
 */
public class Image extends MaskableGraphic {
    private static final float DEFAULT_REFERENCE_PIXELS_PER_UNIT = 100;

    /** How the sprite covers the rect. */
    public enum Type {
        /** Stretched. */
        SIMPLE,
        /** Stretched between its borders, which keep their size. */
        SLICED
    }

    private @Nullable Sprite sprite;
    private Type type;
    private boolean fillCenter = true;
    private float pixelsPerUnitMultiplier = 1;

    public Image() {
        this(null);
    }

    public Image(@Nullable Sprite sprite) {
        this(sprite, Type.SIMPLE);
    }

    public Image(@Nullable Sprite sprite, Type type) {
        this.sprite = sprite;
        this.type = Objects.requireNonNull(type, "type");
    }

    public final @Nullable Sprite sprite() {
        return sprite;
    }

    public final void setSprite(@Nullable Sprite newSprite) {
        Sprite old = sprite;
        if (newSprite == old) {
            return;
        }
        sprite = newSprite;
        if (old == null
                || newSprite == null
                || old.width() != newSprite.width()
                || old.height() != newSprite.height()) {
            setLayoutDirty();
        }
        setSpriteDirty(old == null || newSprite == null || old.texture() != newSprite.texture());
    }

    public final Type type() {
        return type;
    }

    public final void setType(Type newType) {
        if (newType != type) {
            type = Objects.requireNonNull(newType, "type");
            setVerticesDirty();
        }
    }

    public final boolean fillCenter() {
        return fillCenter;
    }

    /** Sets whether a sliced image draws its centre as well as its borders. */
    public final void setFillCenter(boolean fill) {
        if (fill != fillCenter) {
            fillCenter = fill;
            setVerticesDirty();
        }
    }

    public final float pixelsPerUnitMultiplier() {
        return pixelsPerUnitMultiplier;
    }

    /** Sets by how much a sliced image's borders shrink: 2 draws them at half their size. */
    public final void setPixelsPerUnitMultiplier(float multiplier) {
        if (!(multiplier > 0 && Float.isFinite(multiplier))) {
            throw new IllegalArgumentException(
                    "pixelsPerUnitMultiplier of " + this + " must be positive and finite, not " + multiplier);
        }
        if (multiplier != pixelsPerUnitMultiplier) {
            pixelsPerUnitMultiplier = multiplier;
            setVerticesDirty();
        }
    }

    @Override
    public @Nullable Sprite mainSprite() {
        return sprite;
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        Sprite shown = sprite;
        RectTransform rect = rectTransform();
        if (shown == null) {
            super.onPopulateMesh(mesh);
        } else if (type == Type.SLICED && shown.hasBorder()) {
            float unitsPerPixel = referencePixelsPerUnit() / (shown.pixelsPerUnit() * pixelsPerUnitMultiplier);
            mesh.addSlicedSprite(
                    rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax(), shown, unitsPerPixel, fillCenter, color());
        } else {
            mesh.addSprite(rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax(), shown, color());
        }
    }

    private float referencePixelsPerUnit() {
        Canvas canvas = canvas();
        return canvas == null ? DEFAULT_REFERENCE_PIXELS_PER_UNIT : canvas.referencePixelsPerUnit();
    }
}
