package dev.gesso.mesh;

import dev.gesso.texture.Slices;
import dev.gesso.texture.Sprite;

/** Draws a sliced sprite that has more than nine cells, as a quad for each. */
final class SliceGrid {
    private SliceGrid() {}

    static void add(
            VertexHelper mesh,
            float xMin,
            float yMin,
            float xMax,
            float yMax,
            Sprite sprite,
            float unitsPerPixel,
            boolean fillCenter,
            int color) {
        Slices columns = sprite.columns();
        Slices rows = sprite.rows();
        for (int row = 0; row < rows.count(); row++) {
            float y0 = rows.position(row, yMin, yMax, unitsPerPixel);
            float y1 = rows.position(row + 1, yMin, yMax, unitsPerPixel);
            float bottom = rows.pixel(row);
            float top = rows.pixel(row + 1);
            int step = fillCenter || row == 0 || row == rows.count() - 1 ? 1 : columns.count() - 1;
            for (int column = 0; column < columns.count(); column += step) {
                float x0 = columns.position(column, xMin, xMax, unitsPerPixel);
                float x1 = columns.position(column + 1, xMin, xMax, unitsPerPixel);
                float left = columns.pixel(column);
                float right = columns.pixel(column + 1);
                // As in a nine-slice, a cell that is squeezed to nothing stays, so that a resize keeps the mesh's
                // shape.
                if ((left < right || x0 != x1) && (bottom < top || y0 != y1)) {
                    mesh.addSpritePart(x0, y0, x1, y1, sprite, left, bottom, right, top, color);
                }
            }
        }
    }
}
