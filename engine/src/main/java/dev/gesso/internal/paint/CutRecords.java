package dev.gesso.internal.paint;

import dev.gesso.frame.DrawFormat;
import dev.gesso.internal.table.RecordTable;
import org.joml.Vector2f;
import org.joml.Vector4fc;

/** Writes a cut's block, which {@link dev.gesso.frame.Table#PARAMETERS} describes. */
final class CutRecords {
    static final int SIZE = 3;

    private CutRecords() {}

    static void write(
            RecordTable records,
            int block,
            Vector4fc hub,
            Vector4fc corner,
            float rayX,
            float rayY,
            boolean fromVertical) {
        float width = corner.z() - hub.z();
        float height = corner.w() - hub.w();
        float across = rayX / width;
        float up = rayY / height;
        float length = Vector2f.length(across, up);
        if (!Float.isFinite(
                1 / length + length + 1 / (corner.x() - hub.x()) + 1 / (corner.y() - hub.y()) + width + height)) {
            throw new IllegalArgumentException(
                    "A cut needs a ray, and a corner whose u, v, x and y all differ from its hub's, not (%s, %s), %s and %s"
                            .formatted(rayX, rayY, corner, hub));
        }
        records.setFloat(block, 0, (fromVertical ? up : across) / length);
        records.setFloat(block, 1, (fromVertical ? across : up) / length);
        records.setFloat(block, 2, fromVertical ? 1 : 0);
        records.setInt(block, 3, DrawFormat.SHAPE_CUT);
        records.setFloats(block + 1, 0, hub.x(), hub.y(), hub.z(), hub.w());
        records.setFloats(block + 2, 0, corner.x() - hub.x(), corner.y() - hub.y(), width, height);
    }
}
