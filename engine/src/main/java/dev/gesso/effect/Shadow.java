package dev.gesso.effect;

import static org.joml.Math.clamp;

import dev.gesso.mesh.VertexHelper;
import org.joml.Vector2f;

/**
 * Draws a moved copy of the mesh behind it, in one colour.
 *
 * <pre>{@code
 * icon.add(new Shadow(0x00000080, 3, -3));
 * }</pre>
 */
public class Shadow extends BaseMeshEffect {
    /** The furthest that a copy moves along either axis. */
    public static final float MAX_DISTANCE = 600;

    private int effectColor = 0x00000080;
    private boolean useGraphicAlpha = true;

    float distanceX = 1;
    float distanceY = -1;

    /** Makes a half-transparent black shadow, one unit to the right and down. */
    public Shadow() {}

    /** Makes a shadow of a colour, {@code 0xRRGGBBAA}, that is moved by so many UI units. Y is up. */
    public Shadow(int color, float x, float y) {
        effectColor = color;
        distanceX = limit(x);
        distanceY = limit(y);
    }

    /** Returns the vertex colour of the copy. */
    public final int effectColor() {
        return effectColor;
    }

    /** Sets the vertex colour of the copy, {@code 0xRRGGBBAA}. Like any vertex colour, it multiplies the texture. */
    public final void setEffectColor(int color) {
        if (color != effectColor) {
            effectColor = color;
            setVerticesDirty();
        }
    }

    /** Writes how far the copy moves, in UI units, into {@code dest} and returns that. */
    public final Vector2f effectDistance(Vector2f dest) {
        return dest.set(distanceX, distanceY);
    }

    /** Sets how far the copy moves, clamped to {@link #MAX_DISTANCE} each way. */
    public final void setEffectDistance(float x, float y) {
        float newX = limit(x);
        float newY = limit(y);
        if (newX != distanceX || newY != distanceY) {
            distanceX = newX;
            distanceY = newY;
            setVerticesDirty();
        }
    }

    /** Returns whether the copy fades with the graphic's colour. */
    public final boolean useGraphicAlpha() {
        return useGraphicAlpha;
    }

    /** Sets whether the copy's alpha is multiplied by that of the vertex it copies, as it is at first. */
    public final void setUseGraphicAlpha(boolean use) {
        if (use != useGraphicAlpha) {
            useGraphicAlpha = use;
            setVerticesDirty();
        }
    }

    @Override
    public void modifyMesh(VertexHelper mesh) {
        mesh.addShadow(distanceX, distanceY, effectColor, useGraphicAlpha);
    }

    @Override
    public float overhang() {
        return Math.max(Math.abs(distanceX), Math.abs(distanceY));
    }

    /** Returns true, except in a subclass, which may do anything in its {@link #modifyMesh}. */
    @Override
    public boolean ignoresColors() {
        return getClass() == Shadow.class;
    }

    /** Returns true, except in a subclass. */
    @Override
    public boolean isSteady() {
        return getClass() == Shadow.class;
    }

    private static float limit(float distance) {
        if (Float.isNaN(distance)) {
            throw new IllegalArgumentException("effectDistance cannot be NaN");
        }
        return clamp(-MAX_DISTANCE, MAX_DISTANCE, distance);
    }
}
