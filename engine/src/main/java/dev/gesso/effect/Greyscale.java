package dev.gesso.effect;

import dev.gesso.material.MaterialShader;
import dev.gesso.material.Parameter;
import dev.gesso.scene.CanvasRenderer;

/** Drains a graphic's colour and keeps its brightness, as for a locked item. */
public final class Greyscale extends ShaderEffect {
    private static final MaterialShader SHADER =
            loadShader(Greyscale.class, "greyscale.glsl").withFloat("amount", 0);
    private static final Parameter AMOUNT = SHADER.parameter("amount");

    private float amount = 1;

    /** Makes an effect that drains all colour. */
    public Greyscale() {
        super(SHADER);
    }

    /** Returns how much colour goes, from 0 to 1. */
    public float amount() {
        return amount;
    }

    /** Sets how much colour goes, from 0 for none to 1, the default, for all. */
    public void setAmount(float newAmount) {
        amount = fraction("amount", newAmount);
        parametersChanged();
    }

    @Override
    protected void writeParameters(CanvasRenderer renderer) {
        renderer.setFloat(AMOUNT, amount);
    }
}
