package dev.gesso.effect;

import static dev.gesso.check.internal.Checks.requirePositive;

import dev.gesso.material.MaterialShader;
import dev.gesso.material.Parameter;
import dev.gesso.scene.CanvasRenderer;

/**
 * Burns a graphic away, in holes that spread behind a glowing edge.
 *
 * <pre>{@code
 * ui.tweens().value(card, 0, 1, 0.8f, card.add(new Dissolve())::setAmount).onComplete(card::destroy);
 * }</pre>
 */
public final class Dissolve extends ShaderEffect {
    private static final MaterialShader SHADER = loadShader(Dissolve.class, "dissolve.glsl")
            .withColor("edgeColor", 0)
            .withFloat("amount", 0)
            .withFloat("edgeWidth", 0)
            .withFloat("grain", 1);
    private static final Parameter EDGE_COLOR = SHADER.parameter("edgeColor");
    private static final Parameter AMOUNT = SHADER.parameter("amount");
    private static final Parameter EDGE_WIDTH = SHADER.parameter("edgeWidth");
    private static final Parameter GRAIN = SHADER.parameter("grain");

    private int edgeColor = 0xFF6A1AFF;
    private float amount;
    private float edgeWidth = 0.16f;
    private float grain = 40;

    /** Makes an effect that has burnt nothing yet. */
    public Dissolve() {
        super(SHADER);
    }

    /** Returns how much has gone, from 0 to 1. */
    public float amount() {
        return amount;
    }

    /** Sets how much has gone, from 0, the default, for nothing to 1 for everything. */
    public void setAmount(float newAmount) {
        amount = fraction("amount", newAmount);
        parametersChanged();
    }

    /** Returns the embers' colour, at first orange. */
    public int edgeColor() {
        return edgeColor;
    }

    /** Sets the embers' colour, {@code 0xRRGGBBAA}. A clear one leaves a plain edge. */
    public void setEdgeColor(int color) {
        edgeColor = color;
        parametersChanged();
    }

    /** Returns the fraction of the burn for which a point glows. */
    public float edgeWidth() {
        return edgeWidth;
    }

    /** Sets for how much of the whole burn a point glows before it goes, at first 0.16. */
    public void setEdgeWidth(float fraction) {
        edgeWidth = fraction("edgeWidth", fraction);
        parametersChanged();
    }

    /** Returns the rough size of the holes in UI units. */
    public float grain() {
        return grain;
    }

    /** Sets the rough size of the holes in UI units, at first 40. */
    public void setGrain(float units) {
        grain = requirePositive("grain", units);
        parametersChanged();
    }

    @Override
    protected void writeParameters(CanvasRenderer renderer) {
        renderer.setColor(EDGE_COLOR, edgeColor);
        renderer.setFloat(AMOUNT, amount);
        renderer.setFloat(EDGE_WIDTH, edgeWidth);
        renderer.setFloat(GRAIN, grain);
    }
}
