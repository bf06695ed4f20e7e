package dev.gesso.examples.custom;

import dev.gesso.effect.ShaderEffect;
import dev.gesso.material.MaterialShader;
import dev.gesso.material.Parameter;
import dev.gesso.scene.CanvasRenderer;

/** Whitens a graphic, as when it takes a hit. */
public final class Flash extends ShaderEffect {
    private static final MaterialShader SHADER =
            loadShader(Flash.class, "flash.glsl").withFloat("amount", 0);
    private static final Parameter AMOUNT = SHADER.parameter("amount");

    private float amount;

    public Flash() {
        super(SHADER);
    }

    public void setAmount(float newAmount) {
        amount = newAmount;
        parametersChanged();
    }

    @Override
    protected void writeParameters(CanvasRenderer renderer) {
        renderer.setFloat(AMOUNT, amount);
    }
}
