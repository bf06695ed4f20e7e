package dev.gesso.graphic;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Graphic;

/** Takes hits over its whole rect, and draws nothing. Unlike a clear image, it costs no pixels. */
public final class HitArea extends Graphic {
    /** Makes an area that is a raycast target from the start. */
    public HitArea() {}

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {}
}
