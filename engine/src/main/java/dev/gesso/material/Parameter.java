package dev.gesso.material;

import org.joml.Vector4fc;

/** A handle on one parameter of a {@link MaterialShader}. Look it up once, and set it as often as you like. */
public final class Parameter {
    /** What a parameter is in GLSL. */
    public enum Type {
        /** One number. */
        FLOAT("float"),
        /** Two numbers. */
        VEC2("vec2"),
        /** Four numbers. */
        VEC4("vec4"),
        /** A premultiplied {@code vec4}, set from {@code 0xRRGGBBAA}. */
        COLOR("vec4");

        private final String glsl;

        Type(String glsl) {
            this.glsl = glsl;
        }

        /** Returns the type's name in GLSL. */
        public String glsl() {
            return glsl;
        }
    }

    private final MaterialShader shader;
    private final String name;
    private final Type type;
    private final Vector4fc initial;

    Parameter(MaterialShader shader, String name, Type type, Vector4fc initial) {
        this.shader = shader;
        this.name = name;
        this.type = type;
        this.initial = initial;
    }

    /** Returns the shader that this handle is good for. One made from it by a {@code with} call has its own handles. */
    public MaterialShader shader() {
        return shader;
    }

    /** Returns the variable's name in the source. */
    public String name() {
        return name;
    }

    /** Returns the type, which decides the one setter that accepts this parameter. */
    public Type type() {
        return type;
    }

    Vector4fc initial() {
        return initial;
    }

    @Override
    public String toString() {
        return "The parameter '" + name + "' of " + shader.name();
    }
}
