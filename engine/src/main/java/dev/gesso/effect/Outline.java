package dev.gesso.effect;

import dev.gesso.mesh.VertexHelper;

/** Draws four copies of the mesh behind it, in one colour, moved by the effect's distance along each diagonal. */
public class Outline extends Shadow {

    /** Makes a half-transparent black outline of one unit. */
    public Outline() {}

    /** Makes an outline of a colour, {@code 0xRRGGBBAA}, that reaches so many UI units along each axis. */
    public Outline(int color, float x, float y) {
        super(color, x, y);
    }

    @Override
    public void modifyMesh(VertexHelper mesh) {
        mesh.addOutline(distanceX, distanceY, effectColor(), useGraphicAlpha());
    }

    @Override
    public boolean ignoresColors() {
        return getClass() == Outline.class;
    }

    @Override
    public boolean isSteady() {
        return getClass() == Outline.class;
    }
}
