package dev.gesso.examples.custom;

import dev.gesso.effect.BaseMeshEffect;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.RectTransform;

/** Sways a graphic like cloth that hangs from its top edge. */
public final class Ripple extends BaseMeshEffect {
    private static final float AMPLITUDE = 9;

    private float phase;

    public void setPhase(float radians) {
        phase = radians;
        setVerticesDirty();
    }

    @Override
    public void modifyMesh(VertexHelper mesh) {
        RectTransform rect = rectTransform();
        for (int i = 0; i < 4; i++) {
            mesh.subdivide();
        }
        for (int i = 0; i < mesh.currentVertCount() && rect.height() > 0; i++) {
            float down = (rect.yMax() - mesh.y(i)) / rect.height();
            mesh.setPosition(i, mesh.x(i) + AMPLITUDE * down * (float) Math.sin(7 * down - phase), mesh.y(i));
        }
    }

    @Override
    public float overhang() {
        return AMPLITUDE;
    }
}
