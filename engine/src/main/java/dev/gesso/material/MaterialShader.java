package dev.gesso.material;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gesso.asset.Asset;
import dev.gesso.material.internal.ParameterValues;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * A colour function in GLSL, with the parameters and extra textures that it reads.
 *
 * <pre>{@code
 * MaterialShader stripes = MaterialShader.of("stripes.glsl", """
 *         vec4 shade(Surface surface) {
 *             return surface.color * step(0.5, fract(surface.position.x / period));
 *         }
 *         """).withFloat("period", 16);
 * }</pre>
 *
 * <p>The source defines {@code vec4 shade(Surface)}, which returns a premultiplied colour. Transforms, tint, clipping and
 * the target's encoding are applied around it. Each parameter is a variable of its name, and each texture a function of
 * its name from a uv to a colour. The renderer compiles the shader in the background when it is first drawn, once for each
 * instance, so make one and share it. It is immutable: each {@code with} call returns another shader.
 */
public final class MaterialShader {
    /** The most parameters in one shader. */
    public static final int MAX_PARAMETERS = 32;

    private static final Pattern IDENTIFIER = Pattern.compile("(?!gl_|gesso)[A-Za-z][A-Za-z0-9_]*");

    /** The material that runs only this shader, which all graphics with one effect share. Threads that race make equal, immutable ones. */
    @Nullable Material alone;

    private final String name;
    private final String source;
    private final List<Parameter> parameters = new ArrayList<>();
    private final List<String> textures = new ArrayList<>();

    private MaterialShader(String name, String source) {
        this.name = Objects.requireNonNull(name, "name");
        this.source = source;
    }

    /** Wraps a source, under the name that compile errors should call it, usually its file name. */
    public static MaterialShader of(String name, String source) {
        return new MaterialShader(name, Objects.requireNonNull(source, "source"));
    }

    /** Reads the source from a UTF-8 file on disk. */
    public static MaterialShader load(Path file) {
        return load(Asset.file(file));
    }

    /** Reads the source from a UTF-8 file. Its comments may be in another encoding, such as Latin-1. */
    public static MaterialShader load(Asset file) {
        return of(file.name(), new String(file.read(), UTF_8).replace("\uFEFF", ""));
    }

    /** Declares a {@code float}, and the value that it has until a material or a graphic sets another. */
    public MaterialShader withFloat(String parameter, float initial) {
        return with(parameter, Parameter.Type.FLOAT, new Vector4f(initial, 0, 0, 0));
    }

    /** Declares a {@code vec2} and its initial value. */
    public MaterialShader withVec2(String parameter, float x, float y) {
        return with(parameter, Parameter.Type.VEC2, new Vector4f(x, y, 0, 0));
    }

    /** Declares a {@code vec4} and its initial value. */
    public MaterialShader withVec4(String parameter, float x, float y, float z, float w) {
        return with(parameter, Parameter.Type.VEC4, new Vector4f(x, y, z, w));
    }

    /** Declares a {@code vec4} that is set from {@code 0xRRGGBBAA} and reaches the shader premultiplied. */
    public MaterialShader withColor(String parameter, int initial) {
        return with(parameter, Parameter.Type.COLOR, ParameterValues.premultiply(initial, new Vector4f()));
    }

    /** Declares an extra texture, which is white until {@link Material#withTexture} says otherwise. */
    public MaterialShader withTexture(String texture) {
        if (textures.size() == Material.MAX_TEXTURES) {
            throw new IllegalStateException(name + " cannot have more than " + Material.MAX_TEXTURES + " textures");
        }
        MaterialShader result = extend(texture);
        result.textures.add(texture);
        return result;
    }

    /** Returns the handle of a declared parameter. */
    public Parameter parameter(String parameter) {
        for (Parameter candidate : parameters) {
            if (candidate.name().equals(parameter)) {
                return candidate;
            }
        }
        throw new IllegalArgumentException(name + " has no parameter '" + parameter + "', only "
                + parameters.stream().map(Parameter::name).toList());
    }

    /** Returns what compile errors call the source. */
    public String name() {
        return name;
    }

    /** Returns the GLSL as it was given. */
    public String source() {
        return source;
    }

    /** Returns the parameters in the order they were declared. */
    public List<Parameter> parameters() {
        return List.copyOf(parameters);
    }

    /** Returns the names of the extra textures in the order they were declared. */
    public List<String> textures() {
        return List.copyOf(textures);
    }

    @Override
    public String toString() {
        return name;
    }

    private MaterialShader with(String parameter, Parameter.Type type, Vector4f initial) {
        if (parameters.size() == MAX_PARAMETERS) {
            throw new IllegalStateException(name + " cannot have more than " + MAX_PARAMETERS + " parameters");
        }
        MaterialShader result = extend(parameter);
        Parameter added = new Parameter(result, parameter, type, initial);
        ParameterValues.check(added, type, type, initial);
        result.parameters.add(added);
        return result;
    }

    private MaterialShader extend(String newName) {
        if (!IDENTIFIER.matcher(newName).matches()) {
            throw new IllegalArgumentException("'" + newName + "' in " + name
                    + " must be a GLSL identifier that starts with neither gl_ nor gesso");
        }
        if (textures.contains(newName)
                || parameters.stream().anyMatch(known -> known.name().equals(newName))) {
            throw new IllegalArgumentException(name + " declares '" + newName + "' twice");
        }
        MaterialShader result = new MaterialShader(name, source);
        parameters.forEach(
                known -> result.parameters.add(new Parameter(result, known.name(), known.type(), known.initial())));
        result.textures.addAll(textures);
        return result;
    }
}
