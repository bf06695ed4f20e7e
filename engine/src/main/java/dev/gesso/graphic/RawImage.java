package dev.gesso.graphic;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.MaskableGraphic;
import dev.gesso.scene.Rect;
import dev.gesso.scene.RectTransform;
import dev.gesso.texture.Texture;
import org.jspecify.annotations.Nullable;

/**
 * Shows any rectangle of a texture over its rect. With a repeating texture, a {@code uvRect} larger than 1 tiles it, and a
 * moving one scrolls it.
 */
public class RawImage extends MaskableGraphic {
    private @Nullable Texture texture;
    private float uvX;
    private float uvY;
    private float uvWidth = 1;
    private float uvHeight = 1;

    /** Makes an image with no texture, which is plain white. */
    public RawImage() {}

    /** Makes an image of the whole of a texture; null shows plain white. */
    public RawImage(@Nullable Texture texture) {
        this.texture = texture;
    }

    /** Returns the texture, or null if there is none. */
    public final @Nullable Texture texture() {
        return texture;
    }

    /** Sets the texture; null shows plain white. */
    public final void setTexture(@Nullable Texture newTexture) {
        if (newTexture != texture) {
            texture = newTexture;
            setMaterialDirty();
        }
    }

    /** Returns the part of the texture that is shown, at first all of it: (0, 0, 1, 1). */
    public final Rect uvRect() {
        return new Rect(uvX, uvY, uvWidth, uvHeight);
    }

    /** Sets the part of the texture to show, in fractions of it from its lower-left corner. */
    public final void setUvRect(float x, float y, float width, float height) {
        if (!Float.isFinite(x + y + width + height)) {
            throw new IllegalArgumentException(
                    "uvRect of " + this + " must be finite, but is " + new Rect(x, y, width, height));
        }
        if (x != uvX || y != uvY || width != uvWidth || height != uvHeight) {
            uvX = x;
            uvY = y;
            uvWidth = width;
            uvHeight = height;
            setVerticesDirty();
        }
    }

    /** Sets the part of the texture to show, in fractions of it from its lower-left corner. */
    public final void setUvRect(Rect uvRect) {
        setUvRect(uvRect.x(), uvRect.y(), uvRect.width(), uvRect.height());
    }

    /** Collapses the anchors onto their minimum, and takes one unit for each pixel shown. Does nothing without a texture. */
    public final void setNativeSize() {
        if (texture != null) {
            Image.setFixedSize(rectTransform(), (float) Math.rint(texture.width() * Math.abs(uvWidth)), (float)
                    Math.rint(texture.height() * Math.abs(uvHeight)));
        }
    }

    @Override
    public Texture mainTexture() {
        return texture == null ? Texture.WHITE : texture;
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        RectTransform rect = rectTransform();
        mesh.addQuad(
                rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax(), uvX, uvY, uvX + uvWidth, uvY + uvHeight, color());
    }
}
