package dev.gesso.effect;

import dev.gesso.mesh.VertexHelper;

/** Draws four copies of the mesh behind it, in one colour, moved by the effect's distance along each diagonal. */
public class Outline extends Shadow {

    /** Makes a half-transparent black outline of one unit. */
    public Outline() {}

    public Outline(int color, float x, float y) {
        super(color, x, y);
    }

    @Override
    public void modifyMesh(VertexHelper mesh) {
        mesh.addOutline(distanceX, distanceY, effectColor(), useGraphicAlpha());
    }
}
