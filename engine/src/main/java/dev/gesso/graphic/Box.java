package dev.gesso.graphic;

import dev.gesso.color.Colors;
import dev.gesso.internal.util.Bounds;
import dev.gesso.material.BoxStyle;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.MaskableGraphic;
import dev.gesso.scene.RectTransform;
import dev.gesso.texture.Texture;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An anti-aliased rectangle with round corners, a border, a gradient and a soft shadow, as its {@link BoxStyle} says. It is
 * one quad, and batches with images.
 *
 * <pre>{@code
 * card.add(new Box(BoxStyle.PLAIN.withCornerRadius(12).withShadow(0, -6, 24, 0x00000080))).setColor(0x232A3BFF);
 * }</pre>
 *
 * <p>When it is upright, its straight sides end between the same pixels as an image's would, so boxes that touch leave no seam.
 *
 * <p>{@link #color()} is the fill's alone. To fade the whole box, use its renderer's alpha.
 */
public class Box extends MaskableGraphic {
    /** Room for the edge to fade out in. */
    private static final float EDGE = 1;

    /** Three standard deviations, past which a shadow is invisible. */
    private static final float REACH_PER_BLUR = 1.5f;

    private BoxStyle style;
    private @Nullable Texture texture;

    /** Makes a white box of the {@linkplain BoxStyle#PLAIN plain} style. */
    public Box() {
        this(BoxStyle.PLAIN);
    }

    /** Makes a box of a style, with a white fill. */
    public Box(BoxStyle style) {
        this.style = Objects.requireNonNull(style, "style");
    }

    /** Returns the corners, border, gradient and shadow. */
    public final BoxStyle style() {
        return style;
    }

    /** Sets the corners, border, gradient and shadow. An equal style rebuilds nothing. */
    public final void setStyle(BoxStyle newStyle) {
        if (!newStyle.equals(style)) {
            style = newStyle;
            setVerticesDirty();
        }
    }

    /** Returns the texture that multiplies the fill, or null if there is none. */
    public final @Nullable Texture texture() {
        return texture;
    }

    /** Sets a texture that is stretched over the rect and multiplies the fill, as for a round portrait; or none. */
    public final void setTexture(@Nullable Texture newTexture) {
        if (newTexture != texture) {
            texture = newTexture;
            setMaterialDirty();
        }
    }

    @Override
    public Texture mainTexture() {
        return texture == null ? Texture.WHITE : texture;
    }

    @Override
    public float overhang() {
        BoxStyle.DropShadow shadow = style.shadow();
        return margin(Math.max(Math.abs(shadow.offsetX()), Math.abs(shadow.offsetY())));
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        RectTransform rect = rectTransform();
        float width = rect.width();
        float height = rect.height();
        if (width == 0 || height == 0) {
            return;
        }
        canvasRenderer().setBox(style, color());
        BoxStyle.DropShadow shadow = style.shadow();
        float left = margin(-shadow.offsetX());
        float bottom = margin(-shadow.offsetY());
        float right = margin(shadow.offsetX());
        float top = margin(shadow.offsetY());
        mesh.addQuad(
                rect.xMin() - left,
                rect.yMin() - bottom,
                rect.xMax() + right,
                rect.yMax() + top,
                -left / width,
                -bottom / height,
                1 + right / width,
                1 + top / height,
                Colors.WHITE);
    }

    /** A box counts as opaque within its outline, and its shadow as nothing. */
    @Override
    protected float alphaAt(float x, float y) {
        RectTransform rect = rectTransform();
        BoxStyle.Corners corners = style.corners();
        boolean left = x < rect.xMin() + rect.width() / 2;
        float radius = y > rect.yMin() + rect.height() / 2
                ? (left ? corners.topLeft() : corners.topRight())
                : (left ? corners.bottomLeft() : corners.bottomRight());
        return Bounds.holdsRounded(rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax(), radius, x, y) ? 1 : 0;
    }

    /** Returns how far the quad must reach on a side that the shadow is shifted towards by so much. */
    private float margin(float shift) {
        BoxStyle.DropShadow shadow = style.shadow();
        boolean visible = Colors.alpha(shadow.color()) > 0;
        return EDGE + (visible ? Math.max(0, shift + shadow.spread() + REACH_PER_BLUR * shadow.blur()) : 0);
    }
}
