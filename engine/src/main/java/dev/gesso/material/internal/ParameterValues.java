package dev.gesso.material.internal;

import dev.gesso.color.Colors;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** A shader reads a parameter of any type as four floats. These are the rules for them, wherever they are set. */
public final class ParameterValues {
    private ParameterValues() {}

    /** Throws unless a value is of the parameter's type, and finite. The parameter is only for the message. */
    public static <T> void check(Object parameter, T declared, T given, Vector4fc value) {
        if (!given.equals(declared)) {
            throw new IllegalArgumentException(parameter + " is a " + declared + ", but was given a " + given);
        }
        if (!value.isFinite()) {
            throw new IllegalArgumentException("%s must be finite, but was given (%s, %s, %s, %s)"
                    .formatted(parameter, value.x(), value.y(), value.z(), value.w()));
        }
    }

    public static Vector4f premultiply(int color, Vector4f dest) {
        return dest.set(Colors.red(color), Colors.green(color), Colors.blue(color), 1)
                .mul(Colors.alpha(color));
    }
}
