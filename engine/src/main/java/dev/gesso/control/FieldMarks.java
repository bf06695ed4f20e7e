package dev.gesso.control;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.MaskableGraphic;
import java.util.Arrays;

/** The rectangles behind a field's text: its selection, or the line under a composition. The same ones again rebuild nothing. */
final class FieldMarks extends MaskableGraphic {
    private float[] edges = new float[4];
    private int length;
    private int cursor;

    FieldMarks() {
        setRaycastTarget(false);
    }

    void begin() {
        cursor = 0;
    }

    void add(float xMin, float yMin, float xMax, float yMax) {
        put(xMin);
        put(yMin);
        put(xMax);
        put(yMax);
    }

    void end() {
        if (cursor != length) {
            length = cursor;
            setVerticesDirty();
        }
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        for (int i = 0; i < length; i += 4) {
            mesh.addQuad(edges[i], edges[i + 1], edges[i + 2], edges[i + 3], color());
        }
    }

    private void put(float edge) {
        if (cursor == edges.length) {
            edges = Arrays.copyOf(edges, 2 * cursor);
        }
        if (edges[cursor] != edge) {
            edges[cursor] = edge;
            setVerticesDirty();
        }
        cursor++;
    }
}
