package dev.gesso.control.internal.field;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.MaskableGraphic;
import java.util.List;
import org.joml.Vector4f;

/** The rectangles behind a field's text: its selection, or the line under a composition. */
final class FieldMarks extends MaskableGraphic {
    private List<Vector4f> rects = List.of();

    FieldMarks() {
        setRaycastTarget(false);
    }

    /** Takes each rectangle as xMin, yMin, xMax and yMax. The same ones again rebuild nothing. */
    void show(List<Vector4f> newRects) {
        if (!newRects.equals(rects)) {
            rects = newRects;
            setVerticesDirty();
        }
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        rects.forEach(rect -> mesh.addQuad(rect.x, rect.y, rect.z, rect.w, color()));
    }
}
