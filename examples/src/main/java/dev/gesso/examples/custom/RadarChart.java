package dev.gesso.examples.custom;

import dev.gesso.color.Colors;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.MaskableGraphic;
import dev.gesso.scene.RectTransform;

/** A polygon with a corner on each of several spokes, clockwise from the top. A value of 1 reaches the rect's edge. */
public final class RadarChart extends MaskableGraphic {
    /** The width of the rim that fades out, in place of anti-aliasing. */
    private static final float FEATHER = 1.25f;

    private final float[] values;

    public RadarChart(float... values) {
        this.values = values.clone();
    }

    public void setValue(int spoke, float value) {
        values[spoke] = value;
        setVerticesDirty();
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        RectTransform rect = rectTransform();
        float x = (rect.xMin() + rect.xMax()) / 2;
        float y = (rect.yMin() + rect.yMax()) / 2;
        float radius = Math.min(rect.width(), rect.height()) / 2;
        int clear = Colors.withAlpha(color(), 0);
        int hub = 2 * values.length;
        for (int spoke = 0; spoke < values.length; spoke++) {
            float across = (float) Math.sin(2 * Math.PI * spoke / values.length);
            float up = (float) Math.cos(2 * Math.PI * spoke / values.length);
            float length = values[spoke] * radius;
            int inner = mesh.addVert(x + across * length, y + up * length, color(), 0, 0);
            int outer = mesh.addVert(x + across * (length + FEATHER), y + up * (length + FEATHER), clear, 0, 0);
            int next = (inner + 2) % hub;
            mesh.addTriangle(hub, inner, next);
            mesh.addTriangle(inner, outer, next);
            mesh.addTriangle(outer, next + 1, next);
        }
        mesh.addVert(x, y, color(), 0, 0);
    }

    @Override
    public float overhang() {
        return FEATHER;
    }
}
