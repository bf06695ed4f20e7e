package dev.gesso.material;

import dev.gesso.material.internal.ParameterValues;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * What a graphic is drawn with: a chain of colour functions, values for their parameters, their extra textures, and a
 * blend mode. A material is immutable.
 *
 * <p>Graphics share a batch when their materials have the same shaders, textures and blend mode, whatever the parameters
 * are. To vary or animate a parameter for one graphic, set it on that graphic's {@code CanvasRenderer}.
 */
public final class Material {
    /** The most extra textures in one material. */
    public static final int MAX_TEXTURES = 4;

    /** Paints the texture, multiplied by the vertex colour and tint, over what lies behind. */
    public static final Material DEFAULT = new Material(BlendMode.NORMAL, List.of(), List.of(), List.of());

    private final BlendMode blendMode;
    private final List<MaterialShader> shaders;
    private final List<Texture> textures;
    private final List<Parameter> parameters;
    private final List<Vector4fc> values;

    private Material(
            BlendMode blendMode, List<MaterialShader> shaders, List<Texture> textures, List<Vector4fc> values) {
        this.blendMode = Objects.requireNonNull(blendMode, "blendMode");
        this.shaders = List.copyOf(shaders);
        this.textures = List.copyOf(textures);
        this.values = List.copyOf(values);
        List<Parameter> all = new ArrayList<>(values.size());
        for (MaterialShader shader : shaders) {
            all.addAll(shader.parameters());
        }
        parameters = List.copyOf(all);
    }

    /** Returns the default material with another blend mode. */
    public static Material of(BlendMode blendMode) {
        return DEFAULT.withBlendMode(blendMode);
    }

    /** Returns a material that runs one shader. */
    public static Material of(MaterialShader shader) {
        return DEFAULT.then(shader);
    }

    /**
     * Returns a material that runs a shader on this one's result, which it gets as {@code surface.color}. This is how
     * effects stack. A shader runs once, so one that is in the chain already is not added again.
     */
    public Material then(MaterialShader shader) {
        if (this != DEFAULT) {
            return shaders.contains(shader) ? this : append(shader);
        }
        Material alone = shader.alone;
        if (alone == null) {
            alone = append(shader);
            shader.alone = alone;
        }
        return alone;
    }

    private Material append(MaterialShader shader) {
        List<MaterialShader> chain = new ArrayList<>(shaders);
        chain.add(shader);
        List<Texture> allTextures = new ArrayList<>(textures);
        allTextures.addAll(Collections.nCopies(shader.textures().size(), Texture.WHITE));
        if (allTextures.size() > MAX_TEXTURES) {
            throw new IllegalArgumentException(chain + " have more than " + MAX_TEXTURES + " extra textures together");
        }
        List<Vector4fc> allValues = new ArrayList<>(values);
        shader.parameters().forEach(parameter -> allValues.add(parameter.initial()));
        return new Material(blendMode, chain, allTextures, allValues);
    }

    /** Returns a material like this one but for its blend mode. */
    public Material withBlendMode(BlendMode mode) {
        return mode == blendMode ? this : new Material(mode, shaders, textures, values);
    }

    /** Returns a material like this one but for an extra texture of the last shader that declares the name. */
    public Material withTexture(String name, Texture texture) {
        int index = shaders.stream()
                .flatMap(shader -> shader.textures().stream())
                .toList()
                .lastIndexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException(this + " has no texture '" + name + "'");
        }
        List<Texture> changed = new ArrayList<>(textures);
        changed.set(index, texture);
        return new Material(blendMode, shaders, changed, values);
    }

    /** Returns a material like this one but for a parameter's value. */
    public Material withFloat(Parameter parameter, float value) {
        return with(parameter, Parameter.Type.FLOAT, new Vector4f(value, 0, 0, 0));
    }

    /** As {@link #withFloat}, for a {@code vec2}. */
    public Material withVec2(Parameter parameter, float x, float y) {
        return with(parameter, Parameter.Type.VEC2, new Vector4f(x, y, 0, 0));
    }

    /** As {@link #withFloat}, for a {@code vec4}. */
    public Material withVec4(Parameter parameter, float x, float y, float z, float w) {
        return with(parameter, Parameter.Type.VEC4, new Vector4f(x, y, z, w));
    }

    /** As {@link #withFloat}, for a colour, {@code 0xRRGGBBAA}. */
    public Material withColor(Parameter parameter, int color) {
        return with(parameter, Parameter.Type.COLOR, ParameterValues.premultiply(color, new Vector4f()));
    }

    /** Returns how the result combines with what lies behind. */
    public BlendMode blendMode() {
        return blendMode;
    }

    /** Returns the shaders in the order they run; none for the default look. */
    public List<MaterialShader> shaders() {
        return shaders;
    }

    /** Returns the extra textures of all the shaders, in order. */
    public List<Texture> textures() {
        return textures;
    }

    /** Returns the parameters of all the shaders, in order. */
    public List<Parameter> parameters() {
        return parameters;
    }

    /**
     * Returns a parameter's value as the shader gets it: filled up with zeros, or for a colour premultiplied.
     *
     * @throws IllegalArgumentException if the parameter's shader is not in this material
     */
    public Vector4fc value(Parameter parameter) {
        return values.get(requireIndex(parameter));
    }

    @Override
    public String toString() {
        return "Material[" + blendMode + (shaders.isEmpty() ? "" : ", " + shaders) + "]";
    }

    private Material with(Parameter parameter, Parameter.Type type, Vector4f value) {
        ParameterValues.check(parameter, parameter.type(), type, value);
        List<Vector4fc> changed = new ArrayList<>(values);
        changed.set(requireIndex(parameter), value);
        return new Material(blendMode, shaders, textures, changed);
    }

    private int requireIndex(Parameter parameter) {
        int index = parameters.indexOf(parameter);
        if (index < 0) {
            throw new IllegalArgumentException(parameter + " is not in " + this);
        }
        return index;
    }
}
