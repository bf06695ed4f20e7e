package dev.gesso.scene;

import dev.gesso.material.Parameter;
import java.util.Arrays;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** The values that one graphic gives to parameters. They are few, so two flat arrays hold them in less cache than a map would. */
final class OwnValues {
    private static final int COMPONENTS = 4;

    private Parameter[] parameters = new Parameter[0];
    private float[] values = new float[0];

    /** Returns whether that is a change. */
    boolean put(Parameter parameter, Vector4fc value) {
        int index = indexOf(parameter);
        if (index < 0) {
            index = parameters.length;
            parameters = Arrays.copyOf(parameters, index + 1);
            parameters[index] = parameter;
            values = Arrays.copyOf(values, COMPONENTS * parameters.length);
        } else if (holds(COMPONENTS * index, value)) {
            return false;
        }
        int at = COMPONENTS * index;
        values[at] = value.x();
        values[at + 1] = value.y();
        values[at + 2] = value.z();
        values[at + 3] = value.w();
        return true;
    }

    /** Returns false, and leaves {@code dest} alone, if the parameter has no value here. */
    boolean get(Parameter parameter, Vector4f dest) {
        int at = COMPONENTS * indexOf(parameter);
        if (at >= 0) {
            dest.set(values[at], values[at + 1], values[at + 2], values[at + 3]);
        }
        return at >= 0;
    }

    void remove(Parameter parameter) {
        int index = indexOf(parameter);
        if (index >= 0) {
            int last = parameters.length - 1;
            parameters[index] = parameters[last];
            System.arraycopy(values, COMPONENTS * last, values, COMPONENTS * index, COMPONENTS);
            parameters = Arrays.copyOf(parameters, last);
        }
    }

    private boolean holds(int at, Vector4fc value) {
        return values[at] == value.x()
                && values[at + 1] == value.y()
                && values[at + 2] == value.z()
                && values[at + 3] == value.w();
    }

    private int indexOf(Parameter parameter) {
        int index = parameters.length - 1;
        while (index >= 0 && parameters[index] != parameter) {
            index--;
        }
        return index;
    }
}
