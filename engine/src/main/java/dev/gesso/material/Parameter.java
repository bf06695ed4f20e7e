package dev.gesso.material;

import dev.gesso.color.Colors;

/** A handle on one parameter of a {@link MaterialShader}. Look it up once, and set it as often as you like. */
@SuppressWarnings("InvalidBlockTag") // Javadoc allows @hidden on a method.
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
    private final int index;
    private final String name;
    private final Type type;

    Parameter(MaterialShader shader, int index, String name, Type type) {
        this.shader = shader;
        this.index = index;
        this.name = name;
        this.type = type;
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

    /**
     * Checks a value for this parameter, and writes its four components into an array.
     *
     * @hidden
     */
    public void store(Type given, float x, float y, float z, float w, float[] dest, int offset) {
        if (given != type) {
            throw new IllegalArgumentException(this + " is a " + type + ", but was given a " + given);
        }
        if (!Float.isFinite(x + y + z + w)) {
            throw new IllegalArgumentException(
                    "%s must be finite, but was given (%s, %s, %s, %s)".formatted(this, x, y, z, w));
        }
        dest[offset] = x;
        dest[offset + 1] = y;
        dest[offset + 2] = z;
        dest[offset + 3] = w;
    }

    /**
     * Checks that this parameter is a colour, and writes one into an array, premultiplied.
     *
     * @hidden
     */
    public void storeColor(int color, float[] dest, int offset) {
        float alpha = Colors.alpha(color);
        store(
                Type.COLOR,
                Colors.red(color) * alpha,
                Colors.green(color) * alpha,
                Colors.blue(color) * alpha,
                alpha,
                dest,
                offset);
    }

    int index() {
        return index;
    }

    @Override
    public String toString() {
        return "The parameter '" + name + "' of " + shader.name();
    }
}
