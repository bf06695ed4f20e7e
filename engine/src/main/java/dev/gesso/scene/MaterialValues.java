package dev.gesso.scene;

import dev.gesso.material.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** The parameter values that one renderer has in place of its material's. They outlast changes of material. */
final class MaterialValues {
    /** Where a value is checked before it is kept. */
    final Vector4f incoming = new Vector4f();

    private final List<Parameter> parameters = new ArrayList<>();
    private final List<Vector4f> values = new ArrayList<>();

    void put(Parameter parameter, Vector4fc value) {
        int index = parameters.indexOf(parameter);
        if (index < 0) {
            parameters.add(parameter);
            values.add(new Vector4f(value));
        } else {
            values.get(index).set(value);
        }
    }

    @Nullable Vector4fc get(Parameter parameter) {
        int index = parameters.indexOf(parameter);
        return index < 0 ? null : values.get(index);
    }

    void remove(Parameter parameter) {
        int index = parameters.indexOf(parameter);
        if (index >= 0) {
            parameters.remove(index);
            values.remove(index);
        }
    }
}
