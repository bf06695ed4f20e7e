package dev.gesso.scene;

import dev.gesso.color.Colors;
import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.table.Elements;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.Material;
import dev.gesso.material.Parameter;
import dev.gesso.material.internal.ParameterValues;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.List;
import java.util.Objects;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * What is drawn for one {@link Graphic}. Changes here take effect with no rebuild. The graphic sets the mesh, material and
 * texture whenever it rebuilds; the tint, the culling and the parameters are yours.
 */
public final class CanvasRenderer {
    /** The element that a new tint goes straight to: none once the graphic is destroyed, or has had a state tint. */
    int element;

    // The tint and its exact alpha, without the state's. Only setTint writes them.
    int tint = Colors.WHITE;
    float alpha = 1;

    private final Graphic graphic;
    private final Elements elements;
    private final UiGuard threads;

    private Material material = Material.DEFAULT;

    /** The values that take the place of the material's. They outlast changes of material. */
    private @Nullable OwnValues values;

    CanvasRenderer(Graphic graphic) {
        this.graphic = graphic;
        elements = graphic.ui().drawData.elements;
        threads = graphic.ui().threads;
        element = graphic.requireElement();
    }

    /** Returns the tint, {@code 0xRRGGBBAA}, which multiplies the mesh's colours. It includes the {@link #stateTint()}. */
    public int color() {
        StateTint state = state();
        return state == null ? tint : state.over(tint);
    }

    /** Sets the tint, including its alpha. A colour that was read from {@link #color()} does not bring the state's tint along. */
    public void setColor(int color) {
        int own = takeColor(color);
        setTint(own, Colors.alpha(own));
    }

    /** Returns the tint's alpha, which is at most the {@link #stateTint()}'s. */
    public float alpha() {
        StateTint state = state();
        return state == null ? alpha : state.over(alpha);
    }

    /** Sets the tint's alpha, clamped to the range from 0 to 1. */
    public void setAlpha(float newAlpha) {
        float own = meantBy(UIBehaviour.clampAlpha(graphic, newAlpha));
        setTint(Colors.withAlpha(tint, own), own);
    }

    /** Returns the tint that shows a control's state, at first white. */
    public int stateTint() {
        StateTint state = state();
        return state == null ? Colors.WHITE : state.color;
    }

    /**
     * Sets the tint that shows a control's state. It is kept apart from what {@link #setColor(int)}, {@link #setAlpha} and the
     * cross-fades set, so neither undoes the other: the colours multiply, and the lower alpha counts.
     */
    public void setStateTint(int color) {
        threads.check();
        int own = graphic.requireElement();
        StateTint state = state();
        if (state == null) {
            state = new StateTint();
            graphic.extras.stateTint = state;
            element = Node.NONE;
        }
        if (color != state.color) {
            state.color = color;
            elements.setTint(own, state.over(tint));
        }
    }

    /** Returns the product of the alphas of the {@link CanvasGroup}s and {@link Dimmer}s that apply here. */
    public float inheritedAlpha() {
        return CanvasGroup.alphaAt(graphic.node());
    }

    /** Returns whether {@link #setCulled} or, as of the last update, a {@link RectMask2D} has culled the graphic. */
    public boolean isCulled() {
        return graphic.isCulled();
    }

    /** A culled graphic is not drawn and does not rebuild. It stays dirty, and catches up when it is shown again. */
    public void setCulled(boolean culled) {
        try (var held = threads.hold()) {
            graphic.requireElement();
            graphic.setCulledByUser(culled);
        }
    }

    /** Copies the mesh that is drawn into {@code dest}, and returns that. */
    public VertexHelper getMesh(VertexHelper dest) {
        try (var held = threads.hold()) {
            graphic.ui().drawData.meshEffects.load(graphic.requireElement(), RebuildSteps.bufferOf(dest));
            return dest;
        }
    }

    /** Draws a copy of a mesh until the graphic next rebuilds its own. */
    public void setMesh(VertexHelper mesh) {
        try (var held = threads.hold()) {
            RebuildSteps.bufferOf(mesh).expand();
            RebuildSteps.storeMesh(graphic, mesh);
            graphic.unsettleModifiers();
            if (graphic.leavesOutColor()) {
                graphic.setColorInMesh(true);
            }
            graphic.drawingChanged();
        }
    }

    /** Removes the mesh. */
    public void clear() {
        try (var held = threads.hold()) {
            graphic.ui().geometry.clear(graphic.requireElement());
            graphic.drawingChanged();
        }
    }

    /**
     * Has the shader draw a box of the rect's present size wherever the mesh's uv runs from 0 to 1, or with null stops that.
     * This is for {@code onPopulateMesh}, which must leave the box room for its edge and shadow.
     */
    public void setBox(@Nullable BoxStyle style, int fillColor) {
        try (var held = threads.hold()) {
            Node rect = graphic.node();
            paints().setBox(graphic.requireElement(), style, fillColor, rect.width(), rect.height());
        }
    }

    /**
     * Gives a parameter a value for this graphic alone, with no rebuild and no new batch. It applies whenever the material has
     * the parameter's shader, now or later.
     */
    public void setFloat(Parameter parameter, float value) {
        keep(parameter, Parameter.Type.FLOAT, incoming().set(value, 0, 0, 0));
    }

    /** See {@link #setFloat}. */
    public void setVec2(Parameter parameter, float x, float y) {
        keep(parameter, Parameter.Type.VEC2, incoming().set(x, y, 0, 0));
    }

    /** See {@link #setFloat}. */
    public void setVec4(Parameter parameter, float x, float y, float z, float w) {
        keep(parameter, Parameter.Type.VEC4, incoming().set(x, y, z, w));
    }

    /** See {@link #setFloat}. */
    public void setColor(Parameter parameter, int color) {
        keep(parameter, Parameter.Type.COLOR, ParameterValues.premultiply(color, incoming()));
    }

    /**
     * Returns a parameter's four components as the shader gets them: this graphic's own value, or else the material's.
     *
     * @throws IllegalArgumentException if there is neither
     */
    public Vector4f parameter(Parameter parameter, Vector4f dest) {
        return values != null && values.get(parameter, dest) ? dest : dest.set(material.value(parameter));
    }

    /** Lets a parameter have the material's value again. */
    public void resetParameter(Parameter parameter) {
        values().remove(parameter);
        setMaterial(material);
    }

    /** Returns the material that is drawn with: the graphic's, as its {@link MaterialModifier}s left it. */
    public Material material() {
        return material;
    }

    /** Draws with a material until the graphic next updates its own. To keep one, use {@link Graphic#setMaterial}. */
    public void setMaterial(Material newMaterial) {
        setPaint(Objects.requireNonNull(newMaterial, "material"), texture(), paints().sprite(graphic.element));
    }

    /** Returns the texture that the mesh samples. */
    public Texture texture() {
        return paints().texture(graphic.requireElement());
    }

    /** Samples the whole of a texture until the graphic next updates its material. */
    public void setTexture(Texture newTexture) {
        setPaint(material, Objects.requireNonNull(newTexture, "texture"), null);
    }

    void setPaint(Material newMaterial, Texture texture, @Nullable Sprite sprite) {
        try (var held = threads.hold()) {
            paints().setPaint(graphic.requireElement(), newMaterial, texture, sprite);
            material = newMaterial;
            if (!material.shaders().isEmpty()) {
                graphic.startSendingRect();
            }
            List<Parameter> parameters = material.parameters();
            for (int i = 0; i < parameters.size(); i++) {
                writeValue(i, parameter(parameters.get(i), incoming()));
            }
            graphic.drawingChanged();
        }
    }

    private void keep(Parameter parameter, Parameter.Type type, Vector4fc value) {
        ParameterValues.check(parameter, parameter.type(), type, value);
        graphic.requireElement();
        int index = values().put(parameter, value) ? material.parameters().indexOf(parameter) : -1;
        if (index >= 0) {
            writeValue(index, value);
            graphic.drawingChanged();
        }
    }

    private void writeValue(int index, Vector4fc value) {
        paints().setValue(graphic.element, index, value.x(), value.y(), value.z(), value.w());
    }

    private OwnValues values() {
        if (values == null) {
            values = new OwnValues();
        }
        return values;
    }

    /** Returns where a parameter's value is checked before it is kept. */
    private Vector4f incoming() {
        threads.check();
        return graphic.ui().incomingValue;
    }

    private Paints paints() {
        return graphic.ui().drawData.paints;
    }

    /** Sets the tint without the state's. */
    void setTint(int color, float exactAlpha) {
        threads.check();
        int own = element == Node.NONE ? graphic.requireElement() : element;
        if (color != tint) {
            tint = color;
            elements.setTint(own, color());
        }
        alpha = exactAlpha;
    }

    /** Notes that the program is setting a colour, and returns it less any state tint that was read along with it. */
    int takeColor(int color) {
        StateTint state = state();
        return state == null ? color : state.takeColor(color, tint);
    }

    /** Returns an alpha that the program gives, less any state tint that was read along with it. */
    float meantBy(float newAlpha) {
        StateTint state = state();
        return state == null ? newAlpha : state.meantBy(newAlpha, alpha);
    }

    private @Nullable StateTint state() {
        return element == Node.NONE ? graphic.extras.stateTint : null;
    }
}
