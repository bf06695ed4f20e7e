package dev.gesso.scene;

import dev.gesso.color.Colors;
import dev.gesso.internal.Elements;
import dev.gesso.internal.Paints;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.Material;
import dev.gesso.material.Parameter;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.Objects;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * What is drawn for one {@link Graphic}. Changes here take effect with no rebuild. The graphic sets the mesh, material and
 * texture whenever it rebuilds; the tint, the culling and the parameters are yours.
 */
public final class CanvasRenderer {
    int element;

    private final Graphic graphic;
    private final Elements elements;
    private int tint = Colors.WHITE;
    private float alpha = 1;
    private Material material = Material.DEFAULT;

    private @Nullable MaterialValues values;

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

    /** Returns whether {@link #setCulled} or, as of the last update, a {@link RectMask2D} has culled the graphic. */
    public boolean isCulled() {
        return (graphic.flags & Graphic.CULLED) != 0;
    }

    /** A culled graphic is not drawn and does not rebuild. It stays dirty, and catches up when it is shown again. */
    public void setCulled(boolean culled) {
        graphic.requireElement();
        graphic.setCulledBy(Graphic.CULLED_BY_USER, culled);
    }

    /** Copies the mesh that is drawn into {@code dest}, and returns that. */
    public VertexHelper getMesh(VertexHelper dest) {
        graphic.ui().drawData.copies.load(graphic.requireElement(), dest);
        return dest;
    }

    /** Draws a copy of a mesh until the graphic next rebuilds its own. */
    public void setMesh(VertexHelper mesh) {
        RebuildSteps.storeMesh(graphic, mesh);
        graphic.drawingChanged();
    }

    /** Removes the mesh. */
    public void clear() {
        graphic.ui().geometry.clear(graphic.requireElement());
        graphic.drawingChanged();
    }

    /**
     * Has the shader draw a box of the rect's present size wherever the mesh's uv runs from 0 to 1, or with null stops that.
     * This is for {@code onPopulateMesh}, which must leave the box room for its edge and shadow.
     */
    public void setBox(@Nullable BoxStyle style, int fillColor) {
        Node rect = graphic.node();
        paints().setBox(graphic.requireElement(), style, fillColor, rect.width(), rect.height());
    }

    /**
     * Gives a parameter a value for this graphic alone, with no rebuild and no new batch. It applies whenever the material has
     * the parameter's shader, now or later.
     */
    public void setFloat(Parameter parameter, float value) {
        parameter.store(Parameter.Type.FLOAT, value, 0, 0, 0, values().incoming, 0);
        keep(parameter);
    }

    /** See {@link #setFloat}. */
    public void setVec2(Parameter parameter, float x, float y) {
        parameter.store(Parameter.Type.VEC2, x, y, 0, 0, values().incoming, 0);
        keep(parameter);
    }

    /** See {@link #setFloat}. */
    public void setVec4(Parameter parameter, float x, float y, float z, float w) {
        parameter.store(Parameter.Type.VEC4, x, y, z, w, values().incoming, 0);
        keep(parameter);
    }

    /** See {@link #setFloat}. */
    public void setColor(Parameter parameter, int color) {
        parameter.storeColor(color, values().incoming, 0);
        keep(parameter);
    }

    /**
     * Returns a parameter's four components as the shader gets them: this graphic's own value, or else the material's.
     *
     * @throws IllegalArgumentException if there is neither
     */
    public Vector4f parameter(Parameter parameter, Vector4f dest) {
        if (values != null && values.read(parameter, dest)) {
            return dest;
        }
        int index = material.indexOf(parameter);
        if (index < 0) {
            throw new IllegalArgumentException(
                    parameter + " has no value for " + graphic + ", which is drawn with " + material);
        }
        return dest.set(
                material.value(index, 0), material.value(index, 1), material.value(index, 2), material.value(index, 3));
    }

    /** Lets a parameter have the material's value again. */
    public void resetParameter(Parameter parameter) {
        values().remove(parameter);
        setMaterial(material);
    }

    public Material material() {
        return material;
    }

    public void setMaterial(Material newMaterial) {
        setPaint(Objects.requireNonNull(newMaterial, "material"), texture(), paints().sprite(element));
    }

    public Texture texture() {
        return paints().texture(graphic.requireElement());
    }

    public void setTexture(Texture newTexture) {
        setPaint(material, Objects.requireNonNull(newTexture, "texture"), null);
    }

    void setPaint(Material newMaterial, Texture texture, @Nullable Sprite sprite) {
        paints().setPaint(graphic.requireElement(), newMaterial, texture, sprite);
        material = newMaterial;
        graphic.flags = material.shaders().isEmpty()
                ? graphic.flags & ~Graphic.HAS_SHADERS
                : graphic.flags | Graphic.HAS_SHADERS;
        for (int i = 0; i < material.parameterCount(); i++) {
            paints().setValue(
                            element,
                            i,
                            material.value(i, 0),
                            material.value(i, 1),
                            material.value(i, 2),
                            material.value(i, 3));
        }
        if (values != null) {
            values.write(paints(), element, material);
        }
        meshRebuilt();
    }

    /** Updates what depends on the rect and the mesh: the rect that shaders see, and a mask. */
    void meshRebuilt() {
        Node rect = graphic.node();
        paints().setRect(element, rect.xMin(), rect.yMin(), rect.width(), rect.height());
        graphic.drawingChanged();
    }

    private void keep(Parameter parameter) {
        values().keep(parameter);
        values().write(paints(), graphic.requireElement(), material);
        graphic.drawingChanged();
    }

    private MaterialValues values() {
        if (values == null) {
            values = new MaterialValues();
        }
        return values;
    }

    private Paints paints() {
        return graphic.ui().drawData.paints;
    }

    private void setTint(int color, float exactAlpha) {
        int own = element == Node.NONE ? graphic.requireElement() : element;
        if (color != tint) {
            elements.setTint(own, color);
            tint = color;
        }
        alpha = exactAlpha;
    }
}
