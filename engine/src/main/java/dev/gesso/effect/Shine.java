package dev.gesso.effect;

import static dev.gesso.check.internal.Checks.requireFinite;
import static dev.gesso.check.internal.Checks.requirePositive;

import dev.gesso.material.MaterialShader;
import dev.gesso.material.Parameter;
import dev.gesso.scene.CanvasRenderer;

/**
 * A glint that sweeps across a graphic. Progress is clamped, so a tween past 1 makes a pause between sweeps:
 *
 * <pre>{@code
 * Shine shine = button.add(new Shine());
 * ui.tweens().value(button, 0, 3, 2, shine::setProgress).setEasing(Easing.LINEAR).setRepeat(Tween.FOREVER, false);
 * }</pre>
 */
public final class Shine extends ShaderEffect {
    private static final MaterialShader SHADER = loadShader(Shine.class, "shine.glsl")
            .withColor("lightColor", 0)
            .withVec2("direction", 1, 0)
            .withFloat("progress", 0)
            .withFloat("width", 1);
    private static final Parameter COLOR = SHADER.parameter("lightColor");
    private static final Parameter DIRECTION = SHADER.parameter("direction");
    private static final Parameter PROGRESS = SHADER.parameter("progress");
    private static final Parameter WIDTH = SHADER.parameter("width");

    private int color = 0xFFFFFFC0;
    private float progress = 0.5f;
    private float angle = (float) -Math.PI / 6;
    private float directionX = (float) Math.cos(angle);
    private float directionY = (float) Math.sin(angle);
    private float width = 0.3f;

    /** Makes a white glint that is halfway across. */
    public Shine() {
        super(SHADER);
    }

    /** Returns how far the glint has come, from 0 to 1. */
    public float progress() {
        return progress;
    }

    /** Sets how far the glint has come, at first 0.5. At 0 and at 1 it is out of sight. */
    public void setProgress(float newProgress) {
        progress = fraction("progress", newProgress);
        parametersChanged();
    }

    /** Returns the light's colour, at first white at three quarters of full strength. */
    public int color() {
        return color;
    }

    /** Sets the light, {@code 0xRRGGBBAA}, whose alpha is its strength. */
    public void setColor(int newColor) {
        color = newColor;
        parametersChanged();
    }

    /** Returns the direction of travel, in radians anticlockwise from the right. */
    public float angle() {
        return angle;
    }

    /** Sets the direction of travel: 0 is rightwards, π/2 upwards. The default is -π/6. */
    public void setAngle(float radians) {
        angle = requireFinite("angle", radians);
        directionX = (float) Math.cos(angle);
        directionY = (float) Math.sin(angle);
        parametersChanged();
    }

    /** Returns the glint's width as a fraction of its way across the rect. */
    public float width() {
        return width;
    }

    /** Sets the glint's width as a fraction of its way across the rect, at first 0.3. */
    public void setWidth(float fraction) {
        width = requirePositive("width", fraction);
        parametersChanged();
    }

    @Override
    protected void writeParameters(CanvasRenderer renderer) {
        renderer.setColor(COLOR, color);
        renderer.setVec2(DIRECTION, directionX, directionY);
        renderer.setFloat(PROGRESS, progress);
        renderer.setFloat(WIDTH, width);
    }
}
