package dev.gesso.shaders;

import java.util.List;

/**
 * One shader of a material: GLSL that defines {@code vec4 shade(Surface)}, and the inputs that it reads.
 *
 * @param name what error messages call the source
 * @param parameters in the order of their values in the draw buffer
 * @param textures the names of its extra textures, in the order they are bound
 */
public record ColorFunction(String name, String source, List<Variable> parameters, List<String> textures) {
    /**
     * A parameter.
     *
     * @param type {@code float}, or a vector of floats
     */
    public record Variable(String type, String name) {}

    /** Copies the lists. */
    public ColorFunction {
        parameters = List.copyOf(parameters);
        textures = List.copyOf(textures);
    }
}
