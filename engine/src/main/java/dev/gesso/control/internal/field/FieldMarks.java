package dev.gesso.control.internal.field;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.MaskableGraphic;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;

/** The rectangles behind a field's text: its selection, or the line under a composition. */
final class FieldMarks extends MaskableGraphic {
    /** Each holds xMin, yMin, xMax and yMax. They are overwritten at each redraw, and only a change rebuilds the mesh. */
    private final List<Vector4f> rects = new ArrayList<>();

    private int added;

    FieldMarks() {
        setRaycastTarget(false);
    }

    void add(float xMin, float yMin, float xMax, float yMax) {
        if (added == rects.size()) {
            rects.add(new Vector4f(Float.NaN));
        }
        Vector4f rect = rects.get(added++);
        if (!rect.equals(xMin, yMin, xMax, yMax)) {
            rect.set(xMin, yMin, xMax, yMax);
            setVerticesDirty();
        }
    }

    /** Ends a redraw, and drops the rectangles that it did not add again. */
    void finish() {
        if (added < rects.size()) {
            rects.subList(added, rects.size()).clear();
            setVerticesDirty();
        }
        added = 0;
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        for (int i = 0; i < rects.size(); i++) {
            Vector4f rect = rects.get(i);
            mesh.addQuad(rect.x, rect.y, rect.z, rect.w, color());
        }
    }
}
