package dev.gesso.scene;

import dev.gesso.internal.Elements;
import dev.gesso.material.Material;
import dev.gesso.mesh.Colors;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is drawn for one {@link Graphic}. Changes here take effect with no rebuild. The graphic sets the mesh, material and
 * texture whenever it rebuilds; the tint and the culling are yours.
 */
public final class CanvasRenderer {
    int element;

    private final Graphic graphic;
    private final Elements elements;
    private int tint = Colors.WHITE;
    private float alpha = 1;
    private Material material = Material.DEFAULT;
    private Texture texture = Texture.WHITE;
    private @Nullable Sprite sprite;

    CanvasRenderer(Graphic graphic) {
        this.graphic = graphic;
        elements = graphic.ui().drawData.elements;
        element = graphic.requireElement();
    }

    /** Returns the tint, {@code 0xRRGGBBAA}, which multiplies the mesh's colours. */
    public int color() {
        return tint;
    }

    /** Sets the tint, including its alpha. */
    public void setColor(int color) {
        setTint(color, Colors.alpha(color));
    }

    /** Returns the tint's alpha. */
    public float alpha() {
        return alpha;
    }

    /** Sets the tint's alpha, clamped to the range from 0 to 1. */
    public void setAlpha(float newAlpha) {
        float clamped = graphic.clampAlpha(newAlpha);
        setTint(Colors.withAlpha(tint, clamped), clamped);
    }

    /** Returns the product of the alphas of the {@link CanvasGroup}s that apply here. */
    public float inheritedAlpha() {
        return CanvasGroup.alphaAt(graphic.node());
    }

    public boolean isCulled() {
        return (graphic.flags & Graphic.CULLED) != 0;
    }

    /** A culled graphic is not drawn and does not rebuild. It stays dirty, and catches up when it is shown again. */
    public void setCulled(boolean culled) {
        graphic.setCulled(culled);
    }

    /** Copies the mesh that is drawn into {@code dest}, and returns that. */
    public VertexHelper getMesh(VertexHelper dest) {
        graphic.ui().geometry.load(graphic.requireElement(), dest);
        return dest;
    }

    /** Draws a copy of a mesh until the graphic next rebuilds its own. */
    public void setMesh(VertexHelper mesh) {
        graphic.storeMesh(mesh);
    }

    /** Removes the mesh. */
    public void clear() {
        graphic.ui().geometry.clear(graphic.requireElement());
    }

    public Material material() {
        return material;
    }

    public void setMaterial(Material newMaterial) {
        setPaint(Objects.requireNonNull(newMaterial, "material"), texture, sprite);
    }

    public Texture texture() {
        return texture;
    }

    public void setTexture(Texture newTexture) {
        setPaint(material, Objects.requireNonNull(newTexture, "texture"), null);
    }

    /** @param confinement the sprite to keep sampling inside; it is ignored if it is of another texture */
    void setPaint(Material newMaterial, Texture newTexture, @Nullable Sprite confinement) {
        Sprite newSprite = confinement != null && confinement.texture() == newTexture ? confinement : null;
        graphic.ui().drawData.setPaint(graphic.requireElement(), newMaterial.blendMode(), newTexture, newSprite);
        material = newMaterial;
        texture = newTexture;
        sprite = newSprite;
    }

    private void setTint(int color, float exactAlpha) {
        elements.setTint(element == Node.NONE ? graphic.requireElement() : element, color);
        tint = color;
        alpha = exactAlpha;
    }
}
