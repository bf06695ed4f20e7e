package dev.gesso.scene;

import dev.gesso.internal.Paints;
import dev.gesso.material.Material;
import dev.gesso.material.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector4f;

/** The parameter values that one renderer has in place of its material's. They outlast changes of material. */
final class MaterialValues {
    /** Where a value is checked before it is kept. */
    final float[] incoming = new float[4];

    private final List<Parameter> parameters = new ArrayList<>();
    private float[] values = new float[0];

    /** Keeps {@link #incoming} as a parameter's value. */
    void keep(Parameter parameter) {
        int index = parameters.indexOf(parameter);
        if (index < 0) {
            index = parameters.size();
            parameters.add(parameter);
            values = Arrays.copyOf(values, 4 * parameters.size());
        }
        System.arraycopy(incoming, 0, values, 4 * index, 4);
    }

    /** Returns false if the parameter has no value here. */
    boolean read(Parameter parameter, Vector4f dest) {
        int at = 4 * parameters.indexOf(parameter);
        if (at >= 0) {
            dest.set(values[at], values[at + 1], values[at + 2], values[at + 3]);
        }
        return at >= 0;
    }

    void remove(Parameter parameter) {
        int index = parameters.indexOf(parameter);
        if (index >= 0) {
            parameters.remove(index);
            System.arraycopy(values, 4 * (index + 1), values, 4 * index, 4 * (parameters.size() - index));
        }
    }

    /** Writes the values of the parameters that a material has. */
    void write(Paints paints, int element, Material material) {
        for (int i = 0; i < parameters.size(); i++) {
            int index = material.indexOf(parameters.get(i));
            if (index >= 0) {
                paints.setValue(element, index, values[4 * i], values[4 * i + 1], values[4 * i + 2], values[4 * i + 3]);
            }
        }
    }
}
