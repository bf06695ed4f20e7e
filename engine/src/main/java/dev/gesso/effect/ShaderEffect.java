package dev.gesso.effect;

import static dev.gesso.check.internal.Checks.requireFinite;

import dev.gesso.asset.Asset;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.scene.CanvasRenderer;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.MaterialModifier;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A component that runs a shader on the pixels of its node's graphic. Effects run in component order, each on the last
 * one's result, and may be added before or after the graphic. A node takes one effect of each shader.
 *
 * <p>To write one, keep its shader in a constant, override {@link #writeParameters}, and call {@link #parametersChanged()}
 * from each setter. Its settings then change with no rebuild, and graphics with the same effects share a batch whatever
 * their settings are.
 */
public abstract class ShaderEffect extends UIBehaviour implements MaterialModifier {
    private final MaterialShader shader;

    /** Takes the shader that all instances share: each new one is compiled anew, and breaks the batch. */
    protected ShaderEffect(MaterialShader shader) {
        this.shader = Objects.requireNonNull(shader, "shader");
    }

    /** Adds the shader to the material's chain. Override this to bind extra textures to the result. */
    @Override
    public Material getModifiedMaterial(Material base) {
        // The graphic may be newer than the settings.
        parametersChanged();
        return base.then(shader);
    }

    /** Gives the renderer a value for each of the shader's parameters. */
    protected abstract void writeParameters(CanvasRenderer renderer);

    /** Sends the settings to the graphic. While this effect is off, or there is no graphic, they wait. */
    protected final void parametersChanged() {
        Graphic graphic = graphic();
        if (graphic != null) {
            writeParameters(graphic.canvasRenderer());
        }
    }

    /** Returns the graphic that this effect applies to, or null if there is none or the effect is off. */
    protected final @Nullable Graphic graphic() {
        return isActiveAndEnabled() ? node().graphic() : null;
    }

    /** Reads a GLSL file that lies beside a class. */
    protected static MaterialShader loadShader(Class<?> anchor, String file) {
        return MaterialShader.load(Asset.resource(anchor, file));
    }

    /** Clamps a setting to the range from 0 to 1 rather than refusing it, since an easing may overshoot. */
    static float fraction(String name, float value) {
        return Math.min(1, atLeastZero(name, value));
    }

    static float atLeastZero(String name, float value) {
        return Math.max(0, requireFinite(name, value));
    }
}
